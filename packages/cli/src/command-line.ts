import yargs from 'yargs';
import type { App } from './app.js';
import accept from './commands/accept.js';
import bench from './commands/bench.js';
import build from './commands/build.js';
import compare from './commands/compare.js';
import examples from './commands/examples.js';
import fetch from './commands/fetch.js';
import { repeated } from './commands/flags.js';
import generate from './commands/generate.js';
import init from './commands/init.js';
import list from './commands/list.js';
import login from './commands/login.js';
import newDay from './commands/new.js';
import read from './commands/read.js';
import run from './commands/run.js';
import submit from './commands/submit.js';
import watch from './commands/watch.js';
import { VERSION } from './tool.js';
import { UsageError } from './usage-error.js';

const COMMANDS = [
  run,
  watch,
  newDay,
  accept,
  list,
  bench,
  compare,
  generate,
  login,
  fetch,
  read,
  examples,
  submit,
  init,
  build,
];

/** Parses the arguments and runs their command. It says whether nothing failed. */
export async function dispatch(app: App, args: readonly string[]): Promise<boolean> {
  let chosen: (() => boolean | Promise<boolean>) | undefined;
  const parser = yargs(args.length > 0 ? args : ['--help'])
    .scriptName('aoc')
    .usage('$0 <command>\n\nSolve Advent of Code in TypeScript.')
    .detectLocale(false)
    .version(VERSION)
    .alias('help', 'h')
    .parserConfiguration({ 'parse-numbers': false, 'parse-positional-numbers': false, 'dot-notation': false })
    .option(
      'plugins',
      repeated('Add a folder of plugins', (folders) => folders),
    )
    .strict()
    .recommendCommands()
    .demandCommand(1, 'name a command')
    .exitProcess(false)
    .fail((message, error) => {
      const complaint = message ?? error.message;
      throw new UsageError(
        `${complaint}\n\`aoc --help\` lists the commands, and \`aoc COMMAND --help\` their flags`,
      );
    });

  // yargs lays out a command's help even when nobody asked for it, and wrapping is most of that cost.
  if (args.length > 0 && !args.some((arg) => ['--help', '-h', 'help'].includes(arg))) parser.wrap(null);

  // Declaring a command takes time too, and only help and completion need them all.
  const named = COMMANDS.find(({ usage }) => usage.split(' ')[0] === args[0]);
  // The command runs after yargs has finished, so that yargs takes none of its errors for a usage error.
  for (const command of named ? [named] : COMMANDS) {
    parser.command(command.usage, command.summary, command.flags, (flags) => {
      app.addedPlugins = (flags.plugins as string[] | undefined) ?? [];
      chosen = () => command.run(app, flags);
    });
  }
  await parser.completion('completion', 'Print a completion script for bash or zsh').parse();
  return chosen?.() ?? true;
}
