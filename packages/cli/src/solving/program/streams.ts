import type { Part } from '@adventkit/core/host';
import type { Finished } from '../../services/programs/shell.js';
import type { Clues } from './output.js';

/** An error may quote the line of the source that would have printed an answer, or the answer that it expected. */
export const COMPLAINT =
  /error|exception|panic|assert|fail|wrong|expect|usage|invalid|unknown|missing|\b(no|not|cannot)\b|n't|\bline \d|\w:\d+:/i;

/** What Node, Python, Ruby, Perl and Java themselves say of a program that runs on, with the lines that belong to it. */
const WARNING =
  /^\(node:\d+\) [^]*?^\(Use `node .*|^\(node:\d+\) .*|^.*:\d+: \w*warning: .*(\n {2}.*)?|^Use of uninit.*| at \S+ line \d+(, <.*)?\.$|^(Picked up \w+|WARNING): .*/gim;

/**
 * The clues in a program's standard output, or where that has none, in its standard error. Go's `println`, Rust's
 * `dbg!` and Python's `exit("Part 2: 7")` all write there.
 */
export function cluesInBoth(
  { stdout, stderr, failure, status }: Pick<Finished, 'stdout' | 'stderr' | 'failure' | 'status'>,
  cluesOf: (output: string) => Map<Part, Clues>,
): Map<Part, Clues> {
  const clues = cluesOf(stdout);
  const isSilent = ({ likeliest, emptyLine }: Clues): boolean => !likeliest && !emptyLine;
  if (!stderr || ![...clues.values()].some(isSilent) || (failure && COMPLAINT.test(stderr))) return clues;

  const others = cluesOf(stderr.replace(WARNING, ''));
  if ((!failure || isLastWord({ stderr, status })) && [...clues.values()].every(isSilent)) return others;
  for (const [part, other] of others) {
    const { likeliest } = other;
    if (likeliest?.certainty !== 'named' || !clues.has(part) || !isSilent(clues.get(part)!)) continue;
    // Its line's number may also be that of a line of standard output.
    const found = { ...likeliest, id: `stderr ${likeliest.id}` };
    clues.set(part, { likeliest: found, all: [found] });
  }
  return clues;
}

/** Whether a program has ended as with Python's `exit("found 35")`, which gives status 1 although nothing failed. */
export function isLastWord({ stderr, status }: Pick<Finished, 'stderr' | 'status'>): boolean {
  return status === 1 && /^[^\n]*\d[^\n]*$/.test(stderr.trim()) && !COMPLAINT.test(stderr);
}
