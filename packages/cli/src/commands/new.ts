import { readDay } from '../selection.js';
import { command } from './command.js';
import { text, withDay } from './flags.js';

export default command({
  usage: 'new <year> [day]',
  summary: 'Make a plugin for a day',
  flags: (yargs) =>
    withDay(yargs).options({ variant: text('variant', 'Make another solution, with this name') }),
  run: async (app, flags) =>
    (await import('../scaffold/new.js')).newPlugin(app, readDay(flags, app.registry)),
});
