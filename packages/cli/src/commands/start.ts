import { newestPuzzle } from '@adventkit/core/host';
import { Clock } from '../services/clock.js';
import { command } from './command.js';
import { dayOf } from './days.js';
import { timeout, toggle, variant, withDay } from './flags.js';
import { watchDay } from './watch.js';

export default command({
  usage: 'start [year] [day]',
  summary: 'Wait for a puzzle to unlock, set its day up, and watch it',
  flags: (yargs) =>
    withDay(yargs).options({
      short: toggle('Write the day as functions, and not as a class'),
      yes: { ...toggle('Take the proposed example without asking'), alias: 'y' },
      variant,
      timeout,
    }),
  async run(flags, use) {
    const [{ Start, NEAR_MS }, { NewPlugin }, { Fetch }, { Read }, { Examples }] = await Promise.all([
      import('../features/start/start.js'),
      import('../features/scaffold/new.js'),
      import('../features/fetch/fetch.js'),
      import('../features/read/read.js'),
      import('../features/examples/examples.js'),
    ]);
    const key =
      flags.year === undefined
        ? { ...newestPuzzle(use(Clock).now() + NEAR_MS), variant: flags.variant }
        : dayOf(flags, use);
    return use(Start).run(key, {
      make: () => use(NewPlugin).make(key, flags.short),
      fetch: () => use(Fetch).day(key),
      show: (page) => use(Read).show(page),
      offerExample: (page) => use(Examples).offer(key, page, { yes: flags.yes }),
      watch: () => watchDay(key, { timeoutSeconds: flags.timeout, focus: 'all' }, use),
    });
  },
});
