import { UsageError } from '../base/usage-error.js';
import { command } from './command.js';
import { dayOf } from './days.js';
import { counting, json, single, text } from './flags.js';

export default command({
  usage: 'leaderboard [board]',
  summary: 'Show a private leaderboard',
  flags: (yargs) =>
    yargs
      .positional('board', {
        type: 'string',
        describe: 'The board’s id or address. You can leave it out if you are on only one',
      })
      .options({
        year: counting('year', 'By default the newest'),
        day: single('day', 'This day’s times and points', (word) => word),
        file: text('file', 'Read a saved reply, with no request'),
        json,
      })
      .conflicts('file', 'board'),
  async run(flags, use) {
    const [{ Leaderboard }, { readBoardAddress }] = await Promise.all([
      import('../features/leaderboard/leaderboard.js'),
      import('../features/leaderboard/address.js'),
    ]);
    const address = flags.board === undefined ? {} : readBoardAddress(flags.board);
    const today = flags.day === 'today' ? dayOf({ year: 'today' }, use) : undefined;
    if (!today && !/^[1-9]\d?$|^0[1-9]$/.test(flags.day ?? '1'))
      throw new UsageError(`--day must be a day's number, or today, not "${flags.day}"`);
    const day = today?.day ?? (flags.day === undefined ? undefined : Number(flags.day));
    return use(Leaderboard).run({
      ...flags,
      ...address,
      year: flags.year ?? today?.year ?? address.year,
      day,
    });
  },
});
