import { DEFAULT } from '@adventkit/core/host';
import { command } from './command.js';
import { selectionOf } from './days.js';
import { all, variant, withDay } from './flags.js';

export default command({
  usage: 'build [year] [day]',
  summary: 'Build plugins without running them',
  flags: (yargs) => withDay(yargs).options({ all, variant }),
  async run(flags, use) {
    const selection = selectionOf(flags, use);
    // With no selection this is a plugin's own build script, which a broken sibling must not fail.
    const isAlone = flags.year === undefined && !flags.all;
    const { BuildPlugins } = await import('../features/build/build.js');
    return use(BuildPlugins).run(
      isAlone ? { ...selection, variant: selection.variant ?? DEFAULT } : selection,
    );
  },
});
