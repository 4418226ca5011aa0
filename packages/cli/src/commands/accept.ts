import { isOneDay } from '../solving/selection.js';
import { command } from './command.js';
import { selectionOf } from './days.js';
import { all, counting, requireOneDay, solving, solvingOptions, toggle, variant, withDay } from './flags.js';

export default command({
  usage: 'accept [year] [day]',
  summary: 'Record the current answers as the right ones',
  flags: (yargs) =>
    withDay(yargs)
      .options({
        all,
        ...solving,
        example: counting('example', 'Write the answers into this example'),
        variant,
        force: toggle('Replace an accepted answer'),
      })
      .conflicts('example', ['input', 'param']),
  async run(flags, use) {
    const selection = selectionOf(flags, use);
    requireOneDay(isOneDay(selection), flags, 'input', 'param', 'example');
    const { Accept } = await import('../features/accept/accept.js');
    return use(Accept).run(selection, { ...flags, ...solvingOptions(flags) });
  },
});
