import type { ChildProcess } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Fault, hasCode, messageOf } from '@adventkit/core/host';
import { red } from './base/text/style.js';
import { UsageError } from './base/usage-error.js';
import { mapStack, sourceLocator } from './child/stack.js';
import { dispatch } from './commands/command-line.js';
import { createContainer } from './container.js';
import { Solver } from './services/solver/solver.js';
import { Terminal } from './services/terminal.js';

/** Runs one command, and ends the process with its status. */
export async function main(args: readonly string[], earlySolver?: ChildProcess): Promise<void> {
  const container = createContainer(earlySolver);
  const [terminal, solver] = [container.use(Terminal), container.use(Solver)];
  process.on('exit', () => solver.close());
  for (const stream of [process.stdout, process.stderr]) {
    // When the reader leaves, as `head` does, the exit status must still be the command's own.
    stream.on('error', (error) => hasCode(error, 'EPIPE') || process.exit(1));
  }

  let status: number;
  try {
    status = (await dispatch(args, container)) ? 0 : 1;
  } catch (error) {
    status = error instanceof UsageError ? 2 : 1;
    const message = explain(error);
    if (args.includes('--json')) terminal.json({ results: [], error: { message } });
    terminal.note(`${red('error:')} ${message}`);
  }
  await terminal.flush();
  process.exit(status);
}

/** Only a bug gets a stack. A failed system call has its cause and its path in its message. */
function explain(error: unknown): string {
  // A cookie or a view key that was pasted in the wrong place must not be repeated.
  if (error instanceof UsageError)
    return error.message.replace(/[\da-f]{32,}/gi, '[hidden]').replace(/(view_key=)\S+/g, '$1[hidden]');
  if (error instanceof Fault || !(error instanceof Error)) return messageOf(error);
  if (hasCode(error, 'ENOSPC', 'EDQUOT')) return `${error.message}. Free some space, then try again`;
  if ('syscall' in error) return `${error.message}. Check the path and its permissions`;
  const locate = sourceLocator(__filename, () => readFileSync(`${__filename}.map`, 'utf8'));
  return `this is a bug in adventkit.\n${mapStack(error.stack ?? error.message, locate)}`;
}
