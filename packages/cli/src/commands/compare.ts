import { statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { UsageError } from '../base/usage-error.js';
import { isOneDay } from '../solving/selection.js';
import { command } from './command.js';
import { dayOf, selectionOf } from './days.js';
import { all, json, requireOneDay, seconds, solving, solvingOptions, toggle, withDay } from './flags.js';
import { wayFlags } from './way-flags.js';

export default command({
  usage: 'compare [year] [day] [file]',
  summary: 'Find a small input on which your solution is wrong',
  flags: (yargs) =>
    withDay(yargs)
      .positional('file', { type: 'string', describe: 'Your program, in any language. It implies --shrink' })
      .options({
        all,
        with: wayFlags.with,
        reads: wayFlags.reads,
        build: wayFlags.build,
        prints: wayFlags.prints,
        ...solving,
        shrink: toggle('If they disagree, find a small input that shows it'),
        hunt: toggle('If they agree, try generated inputs too'),
        budget: seconds('budget', 'Seconds for the search: 20, or up to 90 for a slow program'),
        save: toggle('Add the small input to the examples'),
        reveal: toggle('Show the shipped day’s answers'),
        json,
      })
      .conflicts('with', 'save')
      .conflicts('file', 'save'),
  async run(given, use) {
    // In `2023/7 day7.py`, the file stands in the day's place.
    const isShifted =
      given.file === undefined &&
      given.day !== undefined &&
      !/^\d+$/.test(given.day) &&
      !/^\d+$/.test(given.year!);
    const flags = isShifted ? { ...given, day: undefined, file: given.day } : given;
    const { file, reads, build, prints, hunt, shrink = file !== undefined } = flags;
    const selection = flags.year === undefined && !flags.all ? dayOf(flags, use) : selectionOf(flags, use);
    if (!isOneDay(selection)) {
      requireOneDay(
        false,
        flags,
        'with',
        'reads',
        'build',
        'prints',
        'input',
        'param',
        'shrink',
        'hunt',
        'save',
      );
      const { CompareAll } = await import('../features/compare/compare-all.js');
      return use(CompareAll).run(selection, { ...flags, ...solvingOptions(flags) });
    }

    if (flags.save && !shrink && !hunt) throw new UsageError('--save needs --shrink or --hunt');
    if (
      reads !== undefined &&
      (isAbsolute(reads) || statSync(reads, { throwIfNoEntry: false })?.isDirectory())
    ) {
      throw new UsageError(
        '--reads takes a file’s path from the current folder, as the program opens it, such as input.txt',
      );
    }
    const way = { with: flags.with, reads, build, prints };
    const words = Object.entries({ ...way, part: flags.part }).flatMap(([name, value]) =>
      value === undefined ? [] : [`--${name}`, String(value)],
    );
    const isNamed = file !== undefined || way.with !== undefined;
    if (!isNamed && (reads ?? build ?? prints) !== undefined)
      throw new UsageError(`${words[0]} needs a program. Name its file, or give its command with --with`);

    const program = isNamed
      ? { ...way, file, named: [...(file === undefined ? [] : [file]), ...words] }
      : undefined;
    const { Compare } = await import('../features/compare/compare.js');
    return use(Compare).run(
      { year: selection.year, day: selection.day },
      { ...flags, ...solvingOptions(flags), shrink, program, budgetSeconds: flags.budget },
    );
  },
});
