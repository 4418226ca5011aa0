import { UsageError } from '../base/usage-error.js';
import { command } from './command.js';
import { dayOf } from './days.js';
import { input, json, part, solvingOptions, text, timeout, toggle, withDay } from './flags.js';

export default command({
  usage: 'why [year] [day] [answer]',
  summary: 'Name the mistake behind a wrong answer, from the answer alone',
  flags: (yargs) =>
    withDay(yargs)
      .positional('answer', { type: 'string', describe: 'The answer that you got for your input' })
      .options({
        part,
        input,
        reveal: toggle('Show the right answer'),
        variant: text('variant', 'Judge by this variant of yours, such as default, and not the shipped day'),
        timeout,
        json,
      }),
  async run(given, use) {
    // In `2023/1 54249`, the answer stands in the day's place.
    const isShifted = given.answer === undefined && !/^\d+$/.test(given.year ?? '');
    const flags = isShifted ? { ...given, day: undefined, answer: given.day } : given;
    const answer = flags.answer?.trim();
    if (!answer) throw new UsageError('name a day and the answer that you got, as in `aoc why 2023 1 54249`');
    const { Why } = await import('../features/why/why.js');
    return use(Why).run(dayOf(flags, use), answer, {
      ...solvingOptions(flags),
      reveal: flags.reveal,
      json: flags.json,
    });
  },
});
