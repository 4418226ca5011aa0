import { list } from '../list.js';
import { readSelection } from '../selection.js';
import { command } from './command.js';
import { all, json, withDay } from './flags.js';

export default command({
  usage: 'list [year] [day]',
  summary: 'Show the plugins, their stars, and the broken ones',
  flags: (yargs) => withDay(yargs).options({ all, json }),
  run: (app, flags) => list(app, readSelection({ ...flags, all: !flags.year }, app.registry), flags.json),
});
