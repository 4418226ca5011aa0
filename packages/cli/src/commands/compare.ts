import { readDay } from '../selection.js';
import { command } from './command.js';
import { json, seconds, solving, solvingOptions, toggle, withDay } from './flags.js';

export default command({
  usage: 'compare [year] [day]',
  summary: 'Check that the variants of a day agree',
  flags: (yargs) =>
    withDay(yargs)
      .options({
        ...solving,
        shrink: toggle('Find a small input on which they disagree'),
        budget: { ...seconds('budget', 'Seconds for --shrink to search'), default: 20 },
        save: toggle('Add the small input to the examples'),
        reveal: toggle('Show the reference’s answers'),
        json,
      })
      .implies('save', 'shrink'),
  async run(app, flags) {
    const { year, day } = readDay(flags, app.registry);
    const { compare } = await import('../compare/compare.js');
    return compare(app, { year, day }, { ...flags, ...solvingOptions(flags), budgetSeconds: flags.budget });
  },
});
