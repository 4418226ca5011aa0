// The first code to run. It is a bundle of its own, so that the solver process boots while the CLI loads.
import { loadBundle } from './child/code-cache.js';
import type * as Cli from './main.js';
import { killGroup } from './services/process-group.js';
import { spawnSolver } from './services/solver/spawn.js';

/** Starts what takes longest. Nothing else has happened until `run` is called. */
export function prepare(): { run(): void; cancel(): void } {
  const args = process.argv.slice(2);
  const isRun = args[0] === 'run';
  const earlySolver = isRun ? spawnSolver() : undefined;
  return {
    run(): void {
      const bundle = loadBundle<typeof Cli>('cli');
      process.on('exit', (status) => isRun && status === 0 && bundle.saveCache());
      void bundle.exports.main(args, earlySolver);
    },
    cancel: () => earlySolver && killGroup(earlySolver),
  };
}
