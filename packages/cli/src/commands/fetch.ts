import { readDay } from '../selection.js';
import { command } from './command.js';
import { toggle, withDay } from './flags.js';

export default command({
  usage: 'fetch [year] [day]',
  summary: 'Download a day’s input',
  flags: (yargs) =>
    withDay(yargs).options({ wait: toggle('Count down to the unlock'), force: toggle('Download it again') }),
  run: async (app, flags) =>
    (await import('../site/fetch.js')).fetchInput(app, readDay(flags, app.registry), flags),
});
