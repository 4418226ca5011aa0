import { command } from './command.js';
import { selectionOf } from './days.js';
import { json } from './flags.js';

export default command({
  usage: 'stars [year]',
  summary: 'Show the stars that you have on the site',
  flags: (yargs) => yargs.positional('year', { type: 'string', describe: 'For its days' }).options({ json }),
  async run(flags, use) {
    const { SiteStars } = await import('../features/stars/stars.js');
    if (flags.year === undefined) return use(SiteStars).ofYears(flags.json);
    return use(SiteStars).ofYear(selectionOf(flags, use).year!, flags.json);
  },
});
