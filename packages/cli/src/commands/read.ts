import { command } from './command.js';
import { dayOf } from './days.js';
import { part, withDay } from './flags.js';

export default command({
  usage: 'read [year] [day]',
  summary: 'Show the puzzle',
  flags: (yargs) => withDay(yargs).options({ part }),
  async run(flags, use) {
    const { Read } = await import('../features/read/read.js');
    return use(Read).run(dayOf(flags, use), flags.part);
  },
});
