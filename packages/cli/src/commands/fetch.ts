import { command } from './command.js';
import { dayOf } from './days.js';
import { toggle, withDay } from './flags.js';

export default command({
  usage: 'fetch [year] [day]',
  summary: 'Download a day’s input',
  flags: (yargs) =>
    withDay(yargs).options({ wait: toggle('Count down to the unlock'), force: toggle('Download it again') }),
  async run(flags, use) {
    const { Fetch } = await import('../features/fetch/fetch.js');
    return use(Fetch).run(dayOf(flags, use), flags);
  },
});
