import { command } from './command.js';

export default command({
  usage: 'init <dir>',
  summary: 'Make a workspace of your own',
  flags: (yargs) => yargs.positional('dir', { type: 'string', demandOption: true, describe: 'Its folder' }),
  run: async (app, { dir }) => (await import('../scaffold/init.js')).init(app, dir),
});
