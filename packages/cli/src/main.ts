import type { ChildProcess } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Fault, hasCode, messageOf } from '@adventkit/core/host';
import { App } from './app.js';
import { dispatch } from './command-line.js';
import { red } from './render/style.js';
import { mapStack, sourceLocator } from './stack.js';
import { UsageError } from './usage-error.js';

/** Runs one command, and ends the process with its status. */
export async function main(args: readonly string[], earlySolver?: ChildProcess): Promise<void> {
  const app = new App(earlySolver);
  process.on('exit', () => app.solver.close());
  for (const stream of [process.stdout, process.stderr]) {
    // When the reader leaves, as `head` does, the exit status must still be the command's own.
    stream.on('error', (error) => hasCode(error, 'EPIPE') || process.exit(1));
  }

  let status: number;
  try {
    status = (await dispatch(app, args)) ? 0 : 1;
  } catch (error) {
    status = error instanceof UsageError ? 2 : 1;
    const message = explain(error);
    if (args.includes('--json')) app.terminal.json({ results: [], error: { message } });
    app.terminal.note(`${red('error:')} ${message}`);
  }
  await app.terminal.flush();
  process.exit(status);
}

/** Only a bug gets a stack. A failed system call has its cause and its path in its message. */
function explain(error: unknown): string {
  // A cookie that was pasted in the wrong place must not be repeated.
  if (error instanceof UsageError) return error.message.replace(/[\da-f]{32,}/gi, '[hidden]');
  if (error instanceof Fault || !(error instanceof Error)) return messageOf(error);
  if ('syscall' in error) return `${error.message}. Check the path and its permissions`;
  const locate = sourceLocator(__filename, () => readFileSync(`${__filename}.map`, 'utf8'));
  return `this is a bug in adventkit.\n${mapStack(error.stack ?? error.message, locate)}`;
}
