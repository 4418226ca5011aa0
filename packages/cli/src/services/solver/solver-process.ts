import type { ChildProcess } from 'node:child_process';
import type { Duplex } from 'node:stream';
import {
  CHANNEL,
  type Ending,
  type Failure,
  type Job,
  type Returns,
  type SolverEvent,
} from '../../child/protocol.js';
import { timerMs, type Control } from '../control.js';
import { killGroup } from '../process-group.js';
import { isOutOfMemory, takesTooMuchMemory } from './memory.js';
import { spawnSolver } from './spawn.js';

const OUT_OF_MEMORY: Failure = { message: 'ran out of memory. Look for a collection that grows without end' };
const STDERR_KEPT = 65_536;

/** One child process, which does one job at a time. However it ends, the job gets an `Ending`. */
export class SolverProcess {
  isAlive = true;
  private readonly channel: Duplex;
  private listener?: (reply: SolverEvent | Ending) => void;
  /** Why it was killed. */
  private cause?: Failure;
  /** What bypassed `console`. It is held back until the job ends, since it may be V8's crash dump. */
  private stderr = '';

  constructor(private readonly child: ChildProcess = spawnSolver()) {
    this.channel = child.stdio[CHANNEL] as Duplex;
    this.readReplies();
    child.stdout?.setEncoding('utf8').on('data', (text: string) => this.listener?.({ type: 'output', text }));
    child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
    });
    child.on('error', (error) => this.kill({ message: `could not be started: ${error.message}` }));
    child.on('exit', () => this.kill());
    child.on('close', () => this.listener?.({ type: 'died', failure: this.causeOfDeath() }));
  }

  perform<Kind extends Job['kind']>(
    job: Job & { kind: Kind },
    input: Uint8Array,
    { timeoutSeconds, signal, onEvent }: Control,
  ): Promise<Ending<Returns[Kind]>> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = (): void => this.kill();
      const timeOut = (): void => {
        const message = `gave no answer within ${timeoutSeconds} s. Look for an endless loop, or raise --timeout`;
        this.kill({ message, timedOut: true, waitedNs: timeoutSeconds * 1e9 });
      };
      const timer = setTimeout(timeOut, timerMs(timeoutSeconds));
      const gauge = setInterval(() => takesTooMuchMemory(this.child.pid) && this.kill(OUT_OF_MEMORY), 250);
      signal?.addEventListener('abort', abort);

      this.listener = (reply) => {
        if (reply.type !== 'done' && reply.type !== 'died') {
          if (reply.type === 'outcome') timer.refresh();
          if (!signal?.aborted) onEvent?.(reply);
          return;
        }
        this.listener = undefined;
        clearTimeout(timer);
        clearInterval(gauge);
        signal?.removeEventListener('abort', abort);
        if (reply.type === 'died' || !reply.reusable) this.kill();
        if (signal?.aborted) return reject(signal.reason as Error);
        if (this.stderr && !isOutOfMemory(this.stderr)) onEvent?.({ type: 'output', text: this.stderr });
        this.stderr = '';
        resolve(reply as Ending<Returns[Kind]>);
      };
      if (this.isAlive) this.send(job, input);
      else this.listener({ type: 'died', failure: this.causeOfDeath() });
    });
  }

  /** Shows standard error as it comes, which is where the debugger announces itself. */
  passStderr(write: (text: string) => void): void {
    this.child.stderr?.removeAllListeners('data').on('data', write);
  }

  kill(cause?: Failure): void {
    if (!this.isAlive) return;
    this.isAlive = false;
    this.cause = cause;
    killGroup(this.child);
  }

  private send(job: Job, input: Uint8Array): void {
    const json = Buffer.from(JSON.stringify(job));
    this.channel.write(
      Buffer.concat([new Uint8Array(Uint32Array.of(json.length, input.length).buffer), json, input]),
    );
  }

  private readReplies(): void {
    let partial = '';
    // A broken pipe means that the process has ended, which `close` reports.
    this.channel.on('error', () => {});
    this.channel.setEncoding('utf8').on('data', (text: string) => {
      const lines = text.split('\n');
      lines[0] = partial + lines[0];
      partial = lines.pop()!;
      for (const line of lines) {
        const reply = parseReply(line);
        if (reply) this.listener?.(reply);
        else
          this.kill({
            message: `garbled its reply to the runner. Leave \`toJSON\` and file descriptor ${CHANNEL} alone`,
          });
      }
    });
  }

  private causeOfDeath(): Failure {
    if (this.cause) return this.cause;
    if (isOutOfMemory(this.stderr)) return OUT_OF_MEMORY;
    const { signalCode, exitCode } = this.child;
    if (signalCode === 'SIGKILL')
      return { message: 'was killed by SIGKILL, perhaps for taking too much memory' };
    return { message: `crashed with ${signalCode ?? `exit status ${exitCode}`}` };
  }
}

function parseReply(line: string): SolverEvent | Ending | undefined {
  try {
    const reply = JSON.parse(line) as Partial<SolverEvent | Ending>;
    return typeof reply.type === 'string' ? (reply as SolverEvent | Ending) : undefined;
  } catch {
    return undefined;
  }
}
