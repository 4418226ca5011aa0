import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { ancestors } from '../../base/ancestors.js';
import { typeErrorsText } from './type-errors.js';

/** The processes for the next save get to start first. */
const DELAY_MS = 150;
const TIMEOUT_MS = 60_000;
/** Whatever the tsconfig says, the compiler writes no file. */
const FLAGS = '--project . --noEmit --incremental false --composite false --pretty false'.split(' ');

/**
 * Checks a plugin's types with the workspace's own TypeScript, if it has one, and prints what is wrong. Call it once the
 * answers are shown. It returns at once, and the signal of the next save ends it, so it never competes with a run.
 */
export function checkTypesSoon(folder: string, signal: AbortSignal, print: (text: string) => void): void {
  setTimeout(() => {
    const compiler = signal.aborted ? undefined : compilerFor(folder);
    if (!compiler) return;
    const options = { cwd: folder, signal, timeout: TIMEOUT_MS, windowsHide: true };
    const { pid } = execFile(process.execPath, [compiler, ...FLAGS], options, (_, output) => {
      const text = signal.aborted ? undefined : typeErrorsText(output, folder);
      if (text) print(`${process.stdin.isTTY ? '\n' : ''}${text}`);
    });
    try {
      if (pid) setPriority(pid, constants.priority.PRIORITY_LOW);
    } catch {
      // It has ended already, or the system does not allow this.
    }
  }, DELAY_MS).unref();
}

function compilerFor(folder: string): string | undefined {
  if (!existsSync(join(folder, 'tsconfig.json')) || !existsSync(join(folder, 'src', 'index.ts')))
    return undefined;
  return ancestors(folder)
    .map((above) => join(above, 'node_modules', 'typescript', 'bin', 'tsc'))
    .find(existsSync);
}
