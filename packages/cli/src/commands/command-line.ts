import yargs from 'yargs';
import { VERSION } from '../base/tool.js';
import { UsageError } from '../base/usage-error.js';
import { Terminal } from '../services/terminal.js';
import accept from './accept.js';
import bench from './bench.js';
import build from './build.js';
import type { Use } from './command.js';
import compare from './compare.js';
import examples from './examples.js';
import explain from './explain.js';
import fetch from './fetch.js';
import { repeated } from './flags.js';
import generate from './generate.js';
import importDays from './import.js';
import init from './init.js';
import leaderboard from './leaderboard.js';
import list from './list.js';
import login from './login.js';
import newDay from './new.js';
import { overview } from './overview.js';
import read from './read.js';
import run from './run.js';
import stars from './stars.js';
import start from './start.js';
import submit from './submit.js';
import test from './test.js';
import { withToggleValues } from './toggles.js';
import watch from './watch.js';
import why from './why.js';

const COMPLETION = { usage: 'completion', summary: 'Print a completion script for bash or zsh' };

const GROUPS = [
  { title: 'Find out why an answer is wrong', commands: [why, compare, explain, generate] },
  { title: 'Set up', commands: [init, importDays] },
  { title: 'Solve a day', commands: [start, newDay, watch, run, submit] },
  { title: 'Check and time your days', commands: [test, accept, bench, list, build] },
  { title: 'Work with the site', commands: [login, fetch, read, examples, stars, leaderboard] },
];
const COMMANDS = GROUPS.flatMap(({ commands }) => commands);

/** Parses the arguments and runs their command. It says whether nothing failed. */
export async function dispatch(
  args: readonly string[],
  container: { use: Use; addPlugins(folders: readonly string[]): void },
): Promise<boolean> {
  if (args.length === 0 || (args.length === 1 && ['--help', '-h', 'help'].includes(args[0]!))) {
    container.use(Terminal).print(overview([...GROUPS, { title: 'Your shell', commands: [COMPLETION] }]));
    return true;
  }
  let chosen: (() => boolean | Promise<boolean>) | undefined;
  const parser = yargs(args)
    .scriptName('aoc')
    .usage('$0 <command>')
    .detectLocale(false)
    .version(VERSION)
    .alias('help', 'h')
    .parserConfiguration({ 'parse-numbers': false, 'parse-positional-numbers': false, 'dot-notation': false })
    .option(
      'plugins',
      repeated('plugins', 'Add a folder of plugins', (folders) => folders),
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
  if (!args.some((arg) => ['--help', '-h', 'help'].includes(arg))) parser.wrap(null);

  // Declaring a command takes time too, and only help and completion need them all.
  const named = COMMANDS.find(({ usage }) => usage.split(' ')[0] === args[0]);
  // The command runs after yargs has finished, so that yargs takes none of its errors for a usage error.
  for (const command of named ? [named] : COMMANDS) {
    parser.command(
      command.usage,
      command.summary,
      (options) => withToggleValues(command.flags(options), args),
      (flags) => {
        container.addPlugins((flags.plugins as string[] | undefined) ?? []);
        chosen = () => command.run(flags, container.use);
      },
    );
  }
  await parser.completion(COMPLETION.usage, COMPLETION.summary).parse();
  return chosen?.() ?? true;
}
