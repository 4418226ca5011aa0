import { displayPath } from '../base/display-path.js';
import type { Tried } from '../solving/program/probe.js';
import type { Launcher } from '../solving/program/launcher.js';

/** How a program is run, in words that follow "Ran". */
export function wayText(launcher: Launcher): string {
  const { shownCommand, cwd, opens, literal } = launcher;
  const place = cwd === process.cwd() ? '' : ` in ${displayPath(cwd)}`;
  if (literal)
    return `\`${shownCommand}\`${place}. Its input is the value at ${displayPath(literal.file)}:${literal.line}, and a copy of that file gets any other`;
  const route = opens[0]
    ? `which opens ${displayPath(launcher.opened ?? opens[0])}`
    : launcher.takesPath
      ? 'with the path of the input'
      : 'with the input on standard input';
  return `\`${shownCommand}\`${place}, ${route}`;
}

/** Why no way to run a program was found, in words that follow its name. */
export function whyNotRun(tried: Tried | undefined): string {
  if (!tried) return 'is in a language that has no usual command. Give one with --with';
  const failed = tried.outcomes.find((outcome) => outcome.kind === 'failed');
  if (failed && !tried.outcomes.some(({ kind }) => kind === 'answered'))
    return `does not run: ${failed.error.message}`;
  return 'gives the same answers whatever its input, as a path, on standard input or under a name that it has in its source. If it opens a file, give the name with --reads. If the input is written into it, make it read a file';
}
