import { command } from './command.js';
import { selectionOf } from './days.js';
import { all, json, withDay } from './flags.js';

export default command({
  usage: 'list [year] [day]',
  summary: 'List your days and their stars',
  flags: (yargs) => withDay(yargs).options({ all, json }),
  async run(flags, use) {
    const { List } = await import('../features/list/list.js');
    return use(List).run(selectionOf({ ...flags, all: !flags.year }, use), flags.json);
  },
});
