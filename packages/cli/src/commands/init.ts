import { command } from './command.js';

export default command({
  usage: 'init <dir>',
  summary: 'Make a workspace, which is a folder for your days in TypeScript',
  flags: (yargs) => yargs.positional('dir', { type: 'string', demandOption: true, describe: 'Its folder' }),
  async run(flags, use) {
    const { Init } = await import('../features/scaffold/init.js');
    return use(Init).run(flags.dir);
  },
});
