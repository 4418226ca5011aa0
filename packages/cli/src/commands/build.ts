import { DEFAULT } from '@adventkit/core/host';
import { buildPlugins } from '../build/build-plugins.js';
import { readSelection } from '../selection.js';
import { command } from './command.js';
import { all, variant, withDay } from './flags.js';

export default command({
  usage: 'build [year] [day]',
  summary: 'Build plugins without running them',
  flags: (yargs) => withDay(yargs).options({ all, variant }),
  run(app, flags) {
    const selection = readSelection(flags, app.registry);
    // With no selection this is a plugin's own build script, which a broken sibling must not fail.
    const isAlone = flags.year === undefined && !flags.all;
    return buildPlugins(app, isAlone ? { ...selection, variant: selection.variant ?? DEFAULT } : selection);
  },
});
