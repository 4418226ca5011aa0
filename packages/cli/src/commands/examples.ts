import { command } from './command.js';
import { dayOf } from './days.js';
import { counting, json, text, toggle, variant, withDay } from './flags.js';

export default command({
  usage: 'examples [year] [day]',
  summary: 'Propose examples from the puzzle’s page',
  flags: (yargs) =>
    withDay(yargs).options({
      page: text('page', 'Read this saved page, with no request'),
      block: counting('block', 'Use this block of the page as the input'),
      part1: text('part1', 'Use this answer for part 1'),
      part2: text('part2', 'Use this answer for part 2'),
      yes: { ...toggle('Write them without asking'), alias: 'y' },
      variant,
      json,
    }),
  async run(flags, use) {
    const { Examples } = await import('../features/examples/examples.js');
    return use(Examples).run(dayOf(flags, use), flags);
  },
});
