// What is said where it is not clear what a program means as its answer, or how it is meant to be run.
import type { Part } from '@adventkit/core/host';
import { oneLine } from '../../base/text/style.js';
import { UNREAD_PICTURE } from '../../solving/program/outcomes.js';
import { otherThan } from './places.js';
import { answeredParts, answerOf, resultFor, type Run } from './run.js';

/** What the report must say of a reading. */
export interface Remarks {
  notes: string[];
  /** Its one answer may be meant for the other part. */
  isForEitherPart?: boolean;
  /** Why its disagreement with the reference may be only a misreading. */
  doubt?: string;
}

const NEVER_RIGHT = 'that line has not had the right answer on any small input';

export const UNSTEADY = 'changes between two runs on one input';

export const ALWAYS_FAILS =
  'your program was not judged, since it fails in this way on small inputs too. If it works when you run it, give its command with --with, and there any reply that it asks for, as in "echo 5 | python3 day5.py"';

export const NEVER_READ =
  'your program was not judged, since no right answer could be read in its output for small inputs either. If it asks for a reply when you run it, give that with --with, as in "echo 5 | python3 day5.py"';

export const HAS_STUB =
  'Its function for part 2 only returns a constant, so that part counts as not written.';

export const STOPS_AT_STUB =
  'It stops with an error such as "not implemented", on small inputs too, so part 2 counts as not written.';

export const LACKS_ARGUMENT =
  'your program was not judged, since it is wrong on small inputs too, and seems to want another argument. If it does, give its command with --with, where {} is the path of the input';

export function constantDoubt(value: string): string {
  return `part 1 is right. Part 2 was not judged, since it is ${value} on small inputs too. If it is not written yet, give --part 1`;
}

export function promptDoubt(line: string): string {
  return `your program was not judged, since it keeps printing ${quoted(line)}, as if it waited for a reply. Give its command with --with, and there the reply, as in "echo 1 | python3 day5.py"`;
}

export function otherPartDoubt(part: Part): string {
  const other = otherThan(part);
  return `your program was not judged. Its file is named after part ${part}, but it prints the right answer to part ${other}. If that is what it is for, give --part ${other}`;
}

export function standsElsewhereDoubt(part: Part, line: string | undefined): string {
  return doubt(part, line, 'the right answer stands elsewhere in its output');
}

export function neverRightDoubt(part: Part, line: string, isOtherRight: boolean): string {
  const other = otherThan(part);
  const rest = `. Part ${other} is right, so give --part ${other} if your program answers only that`;
  return doubt(part, line, NEVER_RIGHT) + (isOtherRight ? rest : '');
}

export function neverRightCallDoubt(part: Part): string {
  return `part ${part} was not judged, since its function has not been right on any input, and so may need other arguments. If it does, print its result in a file of its own, and name that file`;
}

export const UNPROVEN_LITERAL =
  'your program was not judged, since it has not been right on any input, and so the value in its source that was replaced may not be its input. If it is, save it in a file, and give that with --input';

/** Says so if two runs on one input have different answers. A value that was only guessed at may be a time. */
export function unsteadyDoubt(first: Run, second: Run): string | undefined {
  for (const part of answeredParts(first)) {
    const [before, after = before] = [answerOf(first, part), answerOf(second, part)];
    if (before !== after && resultFor(first, part)?.reading?.certainty !== 'guess')
      return `the answer to part ${part} ${UNSTEADY}: ${before}, then ${after}. Look for the order of a set or a map, a random choice, a race, or a variable that is never set`;
  }
  return undefined;
}

export function pictureDoubt(part: Part): string {
  return `part ${part} was not judged, since the program ${UNREAD_PICTURE}`;
}

export function pictureNote(part: Part): string {
  return `Its file is named after part ${otherThan(part)}, so its picture was not taken for part ${part}. No letters can be read in it.`;
}

export function stubNote(part: Part): string {
  return `It prints only a placeholder for part ${part}, so that part counts as not written.`;
}

export function rightAboveDoubt(part: Part, line: string): string {
  return doubt(part, line, 'an earlier line has the right answer');
}

export function repeatDoubt(line: string): string {
  return `part 1 is right. Part 2 was not judged, since ${quoted(line)} only repeats that answer, on small inputs too. If that line is not meant for part 2, give --part 1`;
}

export function otherPartNote(part: Part): string {
  const other = otherThan(part);
  return `Its file is named after part ${part}. If it is still meant for that part, its mistake is that it solves part ${other}.`;
}

export function takenNote(part: Part, line: string): string {
  return `If ${quoted(line)} is no answer to part ${part}, give --part ${otherThan(part)}.`;
}

export function loneValueNote(part: Part): string {
  return `Its one answer was taken for part ${part}. If it is meant for part ${otherThan(part)}, give --part ${otherThan(part)}.`;
}

export function notTakenNote(part: Part, line: string): string {
  return `${quoted(line)} was not taken for part ${part}. If it is meant as that answer, it is wrong: print "Part ${part}:" before it.`;
}

function doubt(part: Part, line: string | undefined, reason: string): string {
  const reading = line === undefined ? 'No line was read for it' : `It was read from ${quoted(line)}`;
  return `the reading of part ${part} is in doubt, so your program was not judged. ${reading}, but ${reason}. Print the answer on a line such as "Part ${part}: 35", or name the program's file and say where it stands, as in --prints "answer is (?<part${part}>\\d+)"`;
}

function quoted(line: string): string {
  return `"${oneLine(line.trim().slice(-80))}"`;
}
