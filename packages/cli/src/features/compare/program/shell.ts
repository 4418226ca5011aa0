import { spawn } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { decodeText, Fault } from '@adventkit/core/host';
import { environment, killGroup, spawnGroup } from '../../../services/process-group.js';
import type { Control } from '../../../services/solver/solver-process.js';

export interface Finished {
  readonly stdout: string;
  readonly stderr: string;
  /** What went wrong, if it did not end with status 0. */
  readonly failure?: string;
  readonly timedOut: boolean;
}

/** Of each stream this much is kept from the start, and as much from the end. */
const KEPT_BYTES = 2 ** 19;

/** Runs a user's command through the shell. However it ends, nothing that it started is left. */
export function runInShell(
  command: string,
  place: { cwd: string; stdinFile?: string },
  { timeoutSeconds, signal }: Control,
): Promise<Finished> {
  signal?.throwIfAborted();
  const stdin = place.stdinFile === undefined ? 'ignore' : openSync(place.stdinFile, 'r');
  const child =
    process.platform === 'win32'
      ? spawn(command, { shell: true, cwd: place.cwd, env: environment(), stdio: [stdin, 'pipe', 'pipe'] })
      : spawnGroup('exec /bin/sh -c "$0"', [command], [stdin, 'pipe', 'pipe', 'ignore'], place.cwd);
  if (stdin !== 'ignore') closeSync(stdin);

  const [stdout, stderr] = [capped(child.stdout!), capped(child.stderr!)];
  let timedOut = false;
  const kill = (): void => killGroup(child);
  const timer = setTimeout(
    () => ((timedOut = true), kill()),
    Math.min(timeoutSeconds * 1000 || Infinity, 2 ** 31 - 1),
  );
  signal?.addEventListener('abort', kill);

  return new Promise<Finished>((resolve, reject) => {
    child.on('error', (error) => reject(new Fault(`the command could not be started: ${error.message}`)));
    child.on('exit', () => (clearTimeout(timer), kill()));
    child.on('close', (status, killer) => {
      if (signal?.aborted) return reject(signal.reason as Error);
      const ending = killer
        ? `was ended by ${killer}`
        : status === 0
          ? undefined
          : `ended with status ${status}`;
      const failure = timedOut
        ? `did not end within ${timeoutSeconds} s. Look for an endless loop, or raise --timeout`
        : ending;
      resolve({ stdout: stdout(), stderr: stderr(), failure, timedOut });
    });
  }).finally(() => signal?.removeEventListener('abort', kill));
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
