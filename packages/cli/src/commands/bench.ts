import { isOneDay, readSelection } from '../selection.js';
import { command } from './command.js';
import {
  all,
  json,
  requireOneDay,
  seconds,
  solving,
  solvingOptions,
  text,
  toggle,
  withDay,
} from './flags.js';

export default command({
  usage: 'bench [year] [day]',
  summary: 'Time the variants of a day',
  flags: (yargs) =>
    withDay(yargs)
      .options({
        all,
        ...solving,
        variant: text('variant', 'Time only this variant'),
        time: { ...seconds('time', 'Seconds to measure each variant'), default: 1 },
        markdown: toggle('Print a Markdown table'),
        json,
      })
      .conflicts('json', 'markdown'),
  async run(app, flags) {
    const selection = readSelection(flags, app.registry);
    requireOneDay(isOneDay(selection), flags, 'input', 'param');
    const format = flags.json ? 'json' : flags.markdown ? 'markdown' : 'text';
    const { bench } = await import('../bench/bench.js');
    return bench(app, selection, { ...solvingOptions(flags), seconds: flags.time, format });
  },
});
