import { isOneDay } from '../solving/selection.js';
import { command } from './command.js';
import { dayOf, selectionOf } from './days.js';
import { requireOneDay, toggle, withDay } from './flags.js';

export default command({
  usage: 'fetch [year] [day]',
  summary: 'Download a day’s input, or a year’s missing ones',
  flags: (yargs) =>
    withDay(yargs).options({ wait: toggle('Count down to the unlock'), force: toggle('Download it again') }),
  async run(flags, use) {
    const { Fetch } = await import('../features/fetch/fetch.js');
    const selection = flags.year === undefined ? dayOf(flags, use) : selectionOf(flags, use);
    requireOneDay(isOneDay(selection), flags, 'wait', 'force');
    return isOneDay(selection) ? use(Fetch).day(selection, flags) : use(Fetch).year(selection.year!);
  },
});
