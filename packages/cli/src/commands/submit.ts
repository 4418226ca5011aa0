import { command } from './command.js';
import { dayOf } from './days.js';
import { part, single, timeout, toggle, variant, withDay } from './flags.js';

export default command({
  usage: 'submit [year] [day]',
  summary: 'Send an answer to the site',
  flags: (yargs) =>
    withDay(yargs).options({
      part: { ...part, describe: 'The part to send. The default is the first that is not solved' },
      answer: single('answer', 'Send this answer, and run no code', (answer) => answer.trim()),
      force: toggle('Send it although an example fails, or there is a warning'),
      wait: toggle('If the site makes you wait after a wrong answer, wait and then send'),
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
