// Two puzzles hand a number to the Intcode program that is their input. Many solutions ask their owner to type it.
import { labelOf } from '@adventkit/core/host';
import { partOfFile } from '../../services/programs/part-names.js';
import { readsTypedLine } from './arguments.js';
import { adjusted, type Subject } from './ways.js';

/** What is typed for part 2. For part 1 it is 1. */
const SECOND_REPLY: Readonly<Record<string, number>> = { '2019/5': 5, '2019/9': 2 };
const BOTH_REPLIES = /^printf '1\\n(\d)\\n' \| /;

/** The same program with the replies on its standard input, if it may ask for them. */
export function replying(subject: Subject): Subject | undefined {
  const { puzzle, program, code } = subject;
  const second = SECOND_REPLY[labelOf({ year: puzzle.year, day: puzzle.day })];
  if (!second || subject.adjustment || program.with !== undefined || !readsTypedLine(code)) return undefined;
  const part = partOfFile(program.root, code.file, puzzle.day);
  const typed = part ? `echo ${part === 1 ? 1 : second}` : `printf '1\\n${second}\\n'`;
  return adjusted(subject, (command) => ({ ...command, with: `${typed} | ${command.with}` }));
}

export function isReplying(command: string): boolean {
  return /^(printf '1|echo (\d|\{part\}) \|)/.test(command);
}

/** The same command with one reply in each run, for a program that asks only once. Any other stays as it is. */
export function replyingByPart(command: string): string {
  return command.replace(
    BOTH_REPLIES,
    (_, second) => `echo {part} | ${second === '2' ? '' : `tr 2 ${second} | `}`,
  );
}
