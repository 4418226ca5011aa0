import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { decodeText, Fault } from '@adventkit/core/host';
import { timerMs, type Control } from '../control.js';
import { killGroup, spawnGroup, spawnOnWindows } from '../process-group.js';

/** A command, and all that it is given. */
export interface Launch {
  readonly command: string;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly stdinFile?: string;
  /** Told of all that it prints, as it comes. */
  readonly onOutput?: (chunk: Buffer, stream: 'stdout' | 'stderr') => void;
}

export interface Finished {
  readonly stdout: string;
  readonly stderr: string;
  /** Absent if it was killed. */
  readonly status?: number;
  /** What went wrong, if it did not end with status 0. */
  readonly failure?: string;
  readonly timedOut: boolean;
  /** It failed or was stopped, and had begun to read its standard input. */
  readonly hadReadStdin?: boolean;
  /** A program that the command names and the shell did not find. */
  readonly missing?: string;
  readonly ns: number;
}

/** Of each stream this much is kept from the start, and as much from the end. */
const KEPT_BYTES = 2 ** 19;

/** What sh and cmd.exe say of a program that they cannot find. */
const NOT_FOUND = /(?<![^\s:])([^\s:]+): (?:command )?not found$|^'(.+)' is not recognized as/m;

/** The shell gives these statuses to a program that a signal ended. */
const SIGNALS: Record<number, string> = { 134: 'SIGABRT', 136: 'SIGFPE', 137: 'SIGKILL', 139: 'SIGSEGV' };

/** Runs a user's command through the shell. However it ends, nothing that it started is left. */
export function runInShell(launch: Launch, { timeoutSeconds, signal }: Control): Promise<Finished> {
  signal?.throwIfAborted();
  const { command, cwd, env, stdinFile, onOutput } = launch;
  const stdin = stdinFile === undefined ? 'ignore' : openSync(stdinFile, 'r');
  const start = process.hrtime.bigint();
  const child =
    process.platform === 'win32'
      ? spawnOnWindows(command, { cwd, env, stdio: [stdin, 'pipe', 'pipe'] })
      : spawnGroup('exec /bin/sh -c "$0"', [command], [stdin, 'pipe', 'pipe', 'ignore'], { cwd, env });

  const [stdout, stderr] = [capped(child.stdout!), capped(child.stderr!)];
  for (const name of ['stdout', 'stderr'] as const)
    child[name]!.on('data', (chunk: Buffer) => onOutput?.(chunk, name));
  let timedOut = false;
  let ns = 0;
  const kill = (): void => killGroup(child);
  const timer = setTimeout(() => ((timedOut = true), kill()), timerMs(timeoutSeconds));
  signal?.addEventListener('abort', kill);

  return new Promise<Finished>((resolve, reject) => {
    child.on('error', (error: NodeJS.ErrnoException) => {
      const [missing, failure] = [error.path!, missingText(error.path!)];
      if (error.code === 'ENOENT' && existsSync(cwd))
        resolve({ stdout: '', stderr: '', failure, timedOut, missing, ns });
      else reject(new Fault(`the command could not be started in ${cwd}: ${error.message}`));
    });
    child.on('exit', () => {
      ns = Number(process.hrtime.bigint() - start);
      clearTimeout(timer);
      kill();
    });
    child.on('close', (code, killer) => {
      if (signal?.aborted) return reject(signal.reason as Error);
      const cause = killer ?? SIGNALS[code!];
      const status = cause || timedOut ? undefined : code!;
      const printed = { stdout: stdout(), stderr: stderr() };
      const [, posix, windows] = status ? (NOT_FOUND.exec(printed.stderr) ?? []) : [];
      const missing = status === 127 ? posix : windows;
      const failure = timedOut
        ? `did not end within ${timeoutSeconds} s. Look for an endless loop, or raise --timeout`
        : missing
          ? missingText(missing)
          : cause
            ? `was ended by ${cause}`
            : status === 0
              ? undefined
              : `ended with status ${status}`;
      const hadReadStdin = (timedOut || !!failure) && stdin !== 'ignore' && isPastStart(stdin);
      resolve({ ...printed, status, failure, timedOut, hadReadStdin, missing, ns });
    });
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', kill);
    if (stdin !== 'ignore') closeSync(stdin);
  });
}

/** A child shares its position in a file with the parent that opened it. */
function isPastStart(file: number): boolean {
  const { size } = fstatSync(file);
  return readSync(file, Buffer.alloc(size)) < size;
}

function missingText(program: string): string {
  return `needs ${program}, which was not found. Install it, or put its folder on the PATH`;
}

function capped(stream: Readable): () => string {
  const kept = { head: [] as Buffer[], tail: [] as Buffer[], headBytes: 0, tailBytes: 0, hasGap: false };
  stream.on('data', (chunk: Buffer) => {
    const end = kept.headBytes < KEPT_BYTES ? 'head' : 'tail';
    kept[end].push(chunk);
    kept[`${end}Bytes`] += chunk.length;
    for (; kept.tailBytes - (kept.tail[0]?.length ?? 0) > KEPT_BYTES; kept.hasGap = true)
      kept.tailBytes -= kept.tail.shift()!.length;
  });
  return () => {
    if (!kept.hasGap) return decodeText(Buffer.concat([...kept.head, ...kept.tail]));
    // The lines on either side of the gap are incomplete, and half an answer must not be read as one.
    const [head, tail] = [decodeText(Buffer.concat(kept.head)), decodeText(Buffer.concat(kept.tail))];
    return `${head.slice(0, head.lastIndexOf('\n') + 1)}…\n${tail.includes('\n') ? tail.slice(tail.indexOf('\n') + 1) : ''}`;
  };
}
