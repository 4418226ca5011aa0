import { readDay } from '../selection.js';
import { UsageError } from '../usage-error.js';
import { command } from './command.js';
import { solving, solvingOptions, text, variant, withDay } from './flags.js';

export default command({
  usage: 'watch [year] [day]',
  summary: 'Run the examples and the input on each save',
  flags: (yargs) => withDay(yargs).options({ ...solving, input: text('input', 'Read this file'), variant }),
  async run(app, flags) {
    if (flags.input === '-') throw new UsageError('standard input cannot be read twice. Give --input a file');
    return (await import('../watch/watch.js')).watch(
      app,
      readDay(flags, app.registry),
      solvingOptions(flags),
    );
  },
});
