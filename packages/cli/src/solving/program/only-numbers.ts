// Where an input is a sentence or a table with a few numbers in it, a program may want only those, as replies or as arguments.
import { areFewToType } from '../../services/programs/typed-numbers.js';
import { readsArguments, readsStandardInput } from './arguments.js';

/** Commands that print all the input's numbers, and those that end a line, as in `Player 1 starting position: 4`. */
const PICKS = [String.raw`grep -oE '\B-[0-9]+|[0-9]+' {}`, String.raw`grep -oE '[0-9]+\s*$' {}`];

/** The commands that give a program the numbers of an input like this one, in their order. */
export function commandsWithNumbers(command: string, source: string, input: string): string[] {
  const count = input.match(/\d+/g)?.length ?? 0;
  if (!areFewToType(count) || process.platform === 'win32') return [];
  return PICKS.flatMap((pick) => [
    ...(readsArguments(source) ? [`${command} $(${pick})`] : []),
    ...(readsStandardInput(source) ? [`${pick} | ${command}`] : []),
  ]);
}

export function picksNumbers(command: string): boolean {
  return PICKS.some((pick) => command.includes(pick));
}
