import { statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { UsageError } from '../base/usage-error.js';
import { command } from './command.js';
import { dayOf } from './days.js';
import { json, seconds, solving, solvingOptions, text, toggle, withDay } from './flags.js';

export default command({
  usage: 'compare [year] [day]',
  summary: 'Find where two solutions disagree, in any language',
  flags: (yargs) =>
    withDay(yargs)
      .options({
        with: text('with', 'Compare this command with the shipped day; {} is the input’s path'),
        reads: text('reads', 'The fixed name under which the command opens its input'),
        ...solving,
        shrink: toggle('Find a small input on which they disagree'),
        hunt: toggle('Look for one among generated inputs, if they agree'),
        budget: { ...seconds('budget', 'Seconds for the search'), default: 20 },
        save: toggle('Add the small input to the examples'),
        reveal: toggle('Show the reference’s answers'),
        json,
      })
      .implies('reads', 'with')
      .conflicts('with', 'save'),
  async run(flags, use) {
    const { year, day } = dayOf(flags, use);
    const { reads, part, hunt } = flags;
    if (flags.save && !flags.shrink && !hunt) throw new UsageError('--save needs --shrink or --hunt');
    if (
      reads !== undefined &&
      (isAbsolute(reads) || statSync(reads, { throwIfNoEntry: false })?.isDirectory())
    ) {
      throw new UsageError(
        '--reads takes a file’s path from the current folder, as the program opens it, such as input.txt',
      );
    }
    const program = flags.with === undefined ? undefined : { command: flags.with, reads, part, hunts: hunt };
    const { Compare } = await import('../features/compare/compare.js');
    return use(Compare).run(
      { year, day },
      { ...flags, ...solvingOptions(flags), program, budgetSeconds: flags.budget },
    );
  },
});
