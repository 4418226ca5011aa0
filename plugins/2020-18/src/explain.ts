import { working, type Integer, type Show } from '@adventkit/core';
import { exactSum } from '@adventkit/lib';
import Day from './index.js';

const SUM = /\d+\+\d+/;
const PRODUCT = /\d+\*\d+/;
const EITHER = /\d+[+*]\d+/;

function resultOf(operation: string): string {
  const [a, b] = operation.split(/[+*]/).map(BigInt) as [bigint, bigint];
  return String(operation.includes('+') ? a + b : a * b);
}

/** Does all that each pattern matches, from the left, before the next pattern. */
function reduce(text: string, precedence: RegExp[]): string {
  for (const operation of precedence) while (operation.test(text)) text = text.replace(operation, resultOf);
  return text;
}

/** Replaces the innermost brackets by their values, until there are none. */
function total(lines: string[], show: Show, valueOf: (flat: string) => string): Integer {
  return exactSum(lines, (line, index) => {
    while (line.includes('(')) line = line.replace(/\(([^()]*)\)/g, (_, flat: string) => valueOf(flat));
    show.row({
      line: index + 1,
      value: BigInt(valueOf(line)),
      'with its brackets worked out': line.replace(/[+*]/g, ' $& '),
    });
    return BigInt(valueOf(line));
  });
}

export default working(Day, {
  parse: (input) => input.records().map(({ text }) => text.replace(/\s/g, '')),
  part1: (lines, show) => total(lines, show, (flat) => reduce(flat, [EITHER])),
  part2: (lines, show) => total(lines, show, (flat) => reduce(flat, [SUM, PRODUCT])),
});
