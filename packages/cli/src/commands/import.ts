import { calendarFault } from '@adventkit/core/host';
import { UsageError } from '../base/usage-error.js';
import { namesTheDay } from '../services/programs/placeholders.js';
import { Workspace } from '../services/workspace.js';
import { command } from './command.js';
import { counting, numeric } from './flags.js';
import { wayFlags } from './way-flags.js';

export default command({
  usage: 'import [pattern]',
  summary: 'Bring in the solutions that you already have, in any language',
  flags: (yargs) =>
    yargs
      .positional('pattern', {
        type: 'string',
        describe: 'Their files, as in "{year}/day{day}.py". Without it, they are looked for',
      })
      .options({
        year: counting('year', 'The year, where the pattern has none'),
        ...wayFlags,
        timeout: numeric(
          'timeout',
          'Seconds to wait for each day, or 0 for no limit',
          'a number of seconds',
          (value) => value >= 0,
        ),
      }),
  async run(flags, use) {
    const { pattern: file, year, variant, build, cwd, reads, inputs, prints } = flags;
    const impossible = year && calendarFault(year);
    if (impossible) throw new UsageError(impossible);
    if (file !== undefined && !namesTheDay(file))
      throw new UsageError('a pattern needs {day}, as in "{year}/day{day}.py"');
    use(Workspace).moveIn();
    const { Import } = await import('../features/scaffold/import/import.js');
    return use(Import).run({
      file,
      year,
      variant,
      build,
      with: flags.with,
      cwd,
      reads,
      inputs,
      prints,
      timeoutSeconds: flags.timeout,
    });
  },
});
