import { command } from './command.js';
import { dayOf } from './days.js';
import { timeout, variant, withDay } from './flags.js';

export default command({
  usage: 'test [year] [day]',
  summary: 'Run one plugin’s tests',
  flags: (yargs) =>
    withDay(yargs).options({
      variant,
      timeout: { ...timeout, describe: 'Seconds to wait for all the tests, or 0 for no limit', default: 120 },
    }),
  async run(flags, use) {
    const { Test } = await import('../features/test/test.js');
    return use(Test).run(dayOf(flags, use), flags.timeout);
  },
});
