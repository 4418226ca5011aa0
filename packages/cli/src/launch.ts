// The first code to run. It is a bundle of its own, so that the solver process boots while the CLI loads.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import type * as Cli from './main.js';
import { spawnSolver } from './solver/spawn.js';

const args = process.argv.slice(2);
const isRun = args[0] === 'run';
const early = isRun ? spawnSolver() : undefined;

const path = join(__dirname, 'cli.cjs');
const cachePath = join(__dirname, `CLI_CONTENT_HASH-${process.version}.cache`);
const cachedData = attempt(() => readFileSync(cachePath));
const script = new Script(
  `(function(module,require,__dirname,__filename){${readFileSync(path, 'utf8')}\n})`,
  {
    filename: path,
    cachedData,
  },
);

// A cache holds what has been compiled so far, so it is made at the end of the command that most needs it.
if (isRun && (!cachedData || script.cachedDataRejected)) {
  process.on('exit', (status) => {
    if (status !== 0) return;
    attempt(() => {
      writeFileSync(`${cachePath}.${process.pid}.cache`, script.createCachedData());
      renameSync(`${cachePath}.${process.pid}.cache`, cachePath);
    });
  });
}

const cli = { exports: {} as typeof Cli };
(script.runInThisContext() as (...scope: unknown[]) => void)(cli, require, __dirname, path);
void cli.exports.main(args, early);

/** The cache only saves time, so a missing file or a read-only install is no error. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
