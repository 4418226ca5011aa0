import { acceptAnswers } from '../run/accept.js';
import { isOneDay, readSelection } from '../selection.js';
import { command } from './command.js';
import { all, requireOneDay, solving, solvingOptions, toggle, variant, withDay } from './flags.js';

export default command({
  usage: 'accept [year] [day]',
  summary: 'Record the current answers as the right ones',
  flags: (yargs) =>
    withDay(yargs).options({ all, ...solving, variant, force: toggle('Replace an accepted answer') }),
  run(app, flags) {
    const selection = readSelection(flags, app.registry);
    requireOneDay(isOneDay(selection), flags, 'input', 'param');
    return acceptAnswers(app, selection, { ...solvingOptions(flags), force: flags.force });
  },
});
