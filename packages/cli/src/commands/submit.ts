import { readDay } from '../selection.js';
import { command } from './command.js';
import { part, single, timeout, toggle, variant, withDay } from './flags.js';

export default command({
  usage: 'submit [year] [day]',
  summary: 'Send an answer to the site',
  flags: (yargs) =>
    withDay(yargs).options({
      part: { ...part, describe: 'The part; by default the first unsolved one' },
      answer: single('answer', 'Send this, not what the code gives', (answer) => answer.trim()),
      force: toggle('Send it although an example fails'),
      wait: toggle('Wait out a cool-down'),
      variant,
      timeout,
    }),
  async run(app, flags) {
    const { submit } = await import('../site/submit.js');
    return submit(app, readDay(flags, app.registry), { ...flags, timeoutSeconds: flags.timeout });
  },
});
