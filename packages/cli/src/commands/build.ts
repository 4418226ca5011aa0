import { buildPlugins } from '../build/build-plugins.js';
import { readSelection } from '../selection.js';
import { command } from './command.js';
import { all, variant, withDay } from './flags.js';

export default command({
  usage: 'build [year] [day]',
  summary: 'Build plugins without running them',
  flags: (yargs) => withDay(yargs).options({ all, variant }),
  run: (app, flags) => buildPlugins(app, readSelection(flags, app.registry)),
});
