import { command } from './command.js';
import { dayOf } from './days.js';
import { numeric, timeout, variant, withDay } from './flags.js';

export default command({
  usage: 'generate [year] [day]',
  summary: 'Print a valid input',
  flags: (yargs) =>
    withDay(yargs).options({
      seed: {
        ...numeric('seed', 'The same seed gives the same input', 'a whole number', Number.isSafeInteger),
        default: 1,
      },
      scale: {
        ...numeric(
          'scale',
          'The input’s size, where 1 is the size of a real input',
          'above 0 and at most 10000',
          (k) => k > 0 && k <= 10_000,
        ),
        default: 1,
      },
      variant,
      timeout,
    }),
  async run(flags, use) {
    const { Generate } = await import('../features/generate/generate.js');
    return use(Generate).run(dayOf(flags, use), flags, { timeoutSeconds: flags.timeout });
  },
});
