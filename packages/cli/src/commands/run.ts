import { partsOf } from '@adventkit/core/host';
import { UsageError } from '../base/usage-error.js';
import { Run, type RunRequest } from '../features/run/run.js';
import { isOneDay } from '../solving/selection.js';
import { command } from './command.js';
import { selectionOf } from './days.js';
import { exampleFlag, readExample } from './example-flag.js';
import {
  all,
  counting,
  json,
  refuseBeside,
  repeated,
  requireOneDay,
  solving,
  solvingOptions,
  text,
  toggle,
  variant,
  withDay,
} from './flags.js';

export default command({
  usage: 'run [year] [day]',
  summary: 'Solve a day, time it, and check it against known answers',
  flags: (yargs) =>
    withDay(yargs).options({
      all,
      example: exampleFlag('Run the examples, or example N, and not the input'),
      ...solving,
      variant,
      expect: repeated('expect', 'The right answer. Give it twice for both parts', (texts) => texts),
      strict: toggle('Fail on a skipped day or an unwritten part'),
      jobs: counting('jobs', 'How many days to run at once. The default is 1 for your own days'),
      show: toggle('Play the frames that the day shows'),
      record: text('record', 'Write those frames to this GIF'),
      inspect: toggle('Wait for a debugger, with no timeout'),
      profile: toggle('Write a CPU profile'),
      'full-output': toggle('Show printing past 1 MiB'),
      json,
    }),
  async run(given, use) {
    const { example, ...day } = readExample(given);
    const flags = { ...given, ...day };
    const { expect = [], show, record } = flags;
    const selection = selectionOf(flags, use);
    requireOneDay(
      isOneDay(selection),
      flags,
      'input',
      'expect',
      'param',
      'inspect',
      'profile',
      'show',
      'record',
    );
    if (typeof example === 'number') requireOneDay(isOneDay(selection), flags, 'example');
    if (example) refuseBeside('example', flags, 'input', 'expect');
    const parts = isOneDay(selection) && !flags.part ? partsOf(selection) : [flags.part ?? 1];
    if (expect.length > parts.length)
      throw new UsageError('--expect is given more often than there are parts');

    const request: RunRequest = {
      ...flags,
      ...solvingOptions({ ...flags, timeout: flags.inspect ? 0 : flags.timeout }),
      examples: typeof example === 'number' ? { number: example } : example,
      expected: new Map(expect.map((answer, index) => [parts[index]!, answer])),
    };
    if (!show && !record) return use(Run).run(selection, request);
    const frames = use((await import('../features/frames/frames.js')).Frames);
    return frames.present({ show, record }, (onEvent) =>
      use(Run).run(selection, { ...request, sendsFrames: true, onEvent }),
    );
  },
});
