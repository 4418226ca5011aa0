import { command } from './command.js';
import { dayOf } from './days.js';
import {
  counting,
  input,
  json,
  param,
  part,
  refuseBeside,
  solvingOptions,
  text,
  timeout,
  withDay,
} from './flags.js';

export default command({
  usage: 'explain [year] [day]',
  summary: 'Show the steps from an input to its answer',
  flags: (yargs) =>
    withDay(yargs).options({
      input,
      example: counting('example', 'Explain only this example, and not all of them'),
      part,
      param,
      variant: text('variant', 'Use this variant of yours, such as default, and not the shipped day'),
      timeout: { ...timeout, default: 20 },
      json,
    }),
  async run(flags, use) {
    if (flags.input !== undefined) refuseBeside('input', flags, 'example');
    const { Explain } = await import('../features/explain/explain.js');
    return use(Explain).run(dayOf(flags, use), {
      ...solvingOptions(flags),
      example: flags.example,
      json: flags.json,
    });
  },
});
