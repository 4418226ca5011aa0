import { labelOf, partsOf, type Part } from '@adventkit/core/host';
import { run } from '../run/run.js';
import { isOneDay, readSelection } from '../selection.js';
import { UsageError } from '../usage-error.js';
import { command } from './command.js';
import {
  all,
  counting,
  json,
  repeated,
  requireOneDay,
  solving,
  solvingOptions,
  toggle,
  variant,
  withDay,
} from './flags.js';

export default command({
  usage: 'run [year] [day]',
  summary: 'Solve, time, and check against known answers',
  flags: (yargs) =>
    withDay(yargs)
      .options({
        all,
        example: toggle('Run the examples, not the input'),
        ...solving,
        variant,
        expect: repeated('The right answer; twice for both parts', (texts) => texts),
        jobs: { ...counting('jobs', 'Days to run at once'), default: 1 },
        inspect: toggle('Wait for a debugger, with no timeout'),
        profile: toggle('Write a CPU profile'),
        'full-output': toggle('Show printing past 1 MiB'),
        json,
      })
      .conflicts('example', ['input', 'expect']),
  run(app, flags) {
    const selection = readSelection(flags, app.registry);
    requireOneDay(isOneDay(selection), flags, 'input', 'expect', 'param', 'inspect', 'profile');
    const parts = (isOneDay(selection) ? partsOf(selection) : ([1, 2] as Part[])).filter(
      (part) => part === (flags.part ?? part),
    );
    if (isOneDay(selection) && parts.length === 0)
      throw new UsageError(`${labelOf(selection)} is a last day, with one part`);
    if (flags.expect && flags.expect.length > parts.length)
      throw new UsageError('--expect is given more often than there are parts');

    return run(app, selection, {
      ...flags,
      ...solvingOptions({ ...flags, timeout: flags.inspect ? 0 : flags.timeout }),
      expected: new Map(flags.expect?.map((answer, index) => [parts[index]!, answer])),
    });
  },
});
