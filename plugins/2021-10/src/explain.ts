import { working } from '@adventkit/core';
import { sortBy, sum } from '@adventkit/lib';
import Day from './index.js';

const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}', '<': '>' };
const PENALTIES: Record<string, number> = { ')': 3, ']': 57, '}': 1197, '>': 25137 };

/** The closing characters that are still due, innermost first, at the line's end or at its first illegal character. */
function check(line: string): { due: string; illegalAt?: number } {
  let due = '';
  for (const [at, mark] of [...line].entries()) {
    if (mark in CLOSERS) due = CLOSERS[mark]! + due;
    else if (mark === due[0]) due = due.slice(1);
    else return { due, illegalAt: at };
  }
  return { due };
}

export function completions(lines: string[]): { line: number; completion: string; score: bigint }[] {
  return lines.map(check).flatMap(({ due, illegalAt }, index) => {
    const score = [...due].reduce((total, mark) => 5n * total + BigInt(')]}>'.indexOf(mark) + 1), 0n);
    return illegalAt === undefined && due ? { line: index + 1, completion: due, score } : [];
  });
}

export default working(Day, {
  parse: (input) => input.records().map(({ text }) => text.trim()),
  part1(lines, show) {
    show.note('Only a corrupted line scores.');
    return sum(lines, (line, index) => {
      const { due, illegalAt } = check(line);
      if (illegalAt === undefined) return 0;
      const found = line[illegalAt]!;
      show.row({ line: index + 1, column: illegalAt + 1, expected: due[0], found, points: PENALTIES[found] });
      return PENALTIES[found]!;
    });
  },
  part2(lines, show) {
    const ranked = sortBy(completions(lines), ({ score }) => score);
    const { line, score } = ranked[ranked.length >> 1]!;
    show.table(ranked);
    show.note(`Of these ${ranked.length} scores, the middle one is that of line ${line}.`);
    return score;
  },
});
