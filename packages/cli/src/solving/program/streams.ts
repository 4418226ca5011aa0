import type { Part } from '@adventkit/core/host';
import type { Finished } from '../../services/programs/shell.js';
import { isUnderName, type Clues, type Found } from './output.js';

/** An error may quote the line of the source that would have printed an answer, or the answer that it expected. */
export const COMPLAINT =
  /error|exception|panic|assert|fail|wrong|expect|usage|invalid|unknown|missing|\b(no|not|cannot)\b|n't|\bline \d|\w:\d+:/i;

/** What Node, Python, Ruby, Perl, Java and Elixir themselves say of a program that runs on, with the lines that belong to it. */
const WARNING =
  /^\(node:\d+\) [^]*?^\(Use `node .*|^\(node:\d+\) .*|^.*:\d+: \w*warning: .*(\n {2}.*)?|^Use of uninit.*| at \S+ line \d+(, <.*)?\.$|^ *warning: .*(\n.*){1,12}?└─.*|^(Picked up \w+|WARNING): .*/gim;

/** Perl's own errors have more words than this. */
const DIED_WITH = /^((?:\S+ ){0,2}\S+) at \S+ line \d+.*$/;

/**
 * The clues in a program's standard output, or where that has none, in its standard error. Go's `log`, Rust's
 * `dbg!` and Python's `exit("Part 2: 7")` all write there. A line there that says "Part 2" also goes before a
 * value that is only guessed at in standard output.
 */
export function cluesInBoth(
  { stdout, stderr, failure, status }: Pick<Finished, 'stdout' | 'stderr' | 'failure' | 'status'>,
  cluesOf: (output: string) => Map<Part, Clues>,
): Map<Part, Clues> {
  const clues = cluesOf(stdout);
  const isSilent = ({ likeliest, emptyLine }: Clues): boolean => !likeliest && !emptyLine;
  const isOpen = (each: Clues): boolean =>
    isSilent(each) || (each.likeliest?.certainty === 'guess' && !isUnderName(each.likeliest));
  const hasComplained = failure && COMPLAINT.test(stderr) && !isLastWord({ stderr, status });
  if (!stderr || ![...clues.values()].some(isOpen) || hasComplained) return clues;

  const others = cluesOf(stderr.replace(WARNING, ''));
  if ((!failure || isLastWord({ stderr, status })) && [...clues.values()].every(isSilent)) return others;
  for (const [part, other] of others) {
    const { likeliest } = other;
    const own = clues.get(part);
    if (likeliest?.certainty !== 'named' || !own || !isOpen(own)) continue;
    if (!isSilent(own) && !/\bpart/i.test(likeliest.line)) continue;
    // Its line's number may also be that of a line of standard output.
    const id = `stderr ${likeliest.id}`;
    const found: Found = { ...likeliest, id, certainty: isSilent(own) ? 'named' : 'guess' };
    clues.set(part, { likeliest: found, all: [found, ...own.all] });
  }
  return clues;
}

/** Whether a program has ended as with Python's `exit("found 35")` or Perl's `die 35`, whose status is no failure. */
export function isLastWord({ stderr, status }: Pick<Finished, 'stderr' | 'status'>): boolean {
  const words = status === 1 ? stderr.trim() : status ? DIED_WITH.exec(stderr.trim())?.[1] : undefined;
  return words !== undefined && /^[^\n]*\d[^\n]*$/.test(words) && !COMPLAINT.test(words);
}
