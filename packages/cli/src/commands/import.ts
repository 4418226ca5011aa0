import { calendarFault } from '@adventkit/core/host';
import { UsageError } from '../base/usage-error.js';
import { command } from './command.js';
import { counting, text, timeout } from './flags.js';

export default command({
  usage: 'import <pattern>',
  summary: 'Make plugins of the solutions that you already have',
  flags: (yargs) =>
    yargs
      .positional('pattern', {
        type: 'string',
        demandOption: true,
        describe: `Their files, as in "src/{year}/day{day}.ts"`,
      })
      .options({
        inputs: text('inputs', `Their inputs, as in "data/{year}/{day}.txt"`),
        year: counting('year', 'The year, where the pattern has none'),
        timeout,
      }),
  async run({ pattern, inputs, year, timeout }, use) {
    const impossible = year && calendarFault(year);
    if (impossible) throw new UsageError(impossible);
    if (!pattern.includes('{day}') || inputs?.includes('{day}') === false)
      throw new UsageError(`a pattern needs {day}, as in "src/{year}/day{day}.ts"`);
    if (!pattern.includes('{year}') && !year) throw new UsageError('the pattern has no {year}. Give --year');
    const { Import } = await import('../features/scaffold/import.js');
    return use(Import).run({ pattern, inputs, year, timeoutSeconds: timeout });
  },
});
