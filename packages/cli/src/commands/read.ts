import { readDay } from '../selection.js';
import { command } from './command.js';
import { part, withDay } from './flags.js';

export default command({
  usage: 'read [year] [day]',
  summary: 'Show the puzzle',
  flags: (yargs) => withDay(yargs).options({ part }),
  run: async (app, flags) =>
    (await import('../site/read.js')).read(app, readDay(flags, app.registry), flags.part),
});
