import { isOneDay } from '../solving/selection.js';
import { command } from './command.js';
import { selectionOf } from './days.js';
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
        readme: toggle('Rewrite the table of stars and times in the README'),
        json,
      })
      .conflicts('readme', ['input', 'part', 'param'])
      .conflicts('json', 'markdown'),
  async run(flags, use) {
    const selection = selectionOf({ ...flags, all: flags.all ?? (flags.readme && !flags.year) }, use);
    requireOneDay(isOneDay(selection), flags, 'input', 'param');
    const format = flags.json ? 'json' : flags.markdown ? 'markdown' : 'text';
    const { Bench } = await import('../features/bench/bench.js');
    return use(Bench).run(selection, {
      ...solvingOptions(flags),
      seconds: flags.time,
      format,
      readme: flags.readme,
    });
  },
});
