import { command } from './command.js';
import { likelyDayOf } from './days.js';
import { text, toggle, withDay } from './flags.js';

export default command({
  usage: 'new [year] [day]',
  summary: 'Make the files of a new day',
  flags: (yargs) =>
    withDay(yargs).options({
      variant: text('variant', 'Make another solution, with this name'),
      short: toggle('Write the day as functions, and not as a class'),
    }),
  async run(flags, use) {
    const { NewPlugin } = await import('../features/scaffold/new.js');
    return use(NewPlugin).run(likelyDayOf(flags, use, 'new'), flags.short);
  },
});
