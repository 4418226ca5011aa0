import { command } from './command.js';
import { dayOf } from './days.js';
import { part, single, timeout, toggle, variant, withDay } from './flags.js';

export default command({
  usage: 'submit [year] [day]',
  summary: 'Send an answer to the site',
  flags: (yargs) =>
    withDay(yargs).options({
      part: { ...part, describe: 'The part; by default the first unsolved one' },
      answer: single('answer', 'Send this, not what the code gives', (answer) => answer.trim()),
      force: toggle('Send it although an example fails, or there is a warning'),
      wait: toggle('Wait out a cool-down'),
      variant,
      timeout,
    }),
  async run(flags, use) {
    const { Submit } = await import('../features/submit/submit.js');
    // A last day's part 2 is its last star.
    const key = dayOf({ ...flags, part: undefined }, use);
    return use(Submit).run(key, { ...flags, timeoutSeconds: flags.timeout });
  },
});
