import type { PluginKey } from '@adventkit/core/host';
import { UsageError } from '../base/usage-error.js';
import type { WatchOptions } from '../features/watch/cycle.js';
import { command, type Use } from './command.js';
import { likelyDayOf } from './days.js';
import { exampleFlag, readExample } from './example-flag.js';
import { solving, solvingOptions, text, variant, withDay } from './flags.js';

export default command({
  usage: 'watch [year] [day]',
  summary: 'Run the examples and the input on each save',
  flags: (yargs) =>
    withDay(yargs).options({
      example: exampleFlag('Run only the examples, or example N'),
      ...solving,
      input: text('input', 'Read this file'),
      variant,
    }),
  run(given, use) {
    const { example, ...day } = readExample(given);
    const flags = { ...given, ...day };
    if (flags.input === '-') throw new UsageError('standard input cannot be read twice. Give --input a file');
    const focus = example === 'all' ? 'examples' : (example ?? 'all');
    return watchDay(likelyDayOf(flags, use, 'watch'), { ...solvingOptions(flags), focus }, use);
  },
});

/** Watching, with submitting on a key. */
export async function watchDay(key: PluginKey, options: WatchOptions, use: Use): Promise<boolean> {
  const { Watch } = await import('../features/watch/watch.js');
  return use(Watch).run(key, options, async (flags) => {
    const { Submit } = await import('../features/submit/submit.js');
    return use(Submit).run(key, flags);
  });
}
