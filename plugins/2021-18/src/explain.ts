import { Show, working } from '@adventkit/core';
import { sortBy } from '@adventkit/lib';
import Day from './index.js';

/** A number as it is written, without its commas. */
export type Tokens = ('[' | ']' | number)[];

const isRegular = (token: unknown): token is number => typeof token === 'number';
const textOf = (tokens: Tokens): string => tokens.join().replaceAll('[,', '[').replaceAll(',]', ']');

/** Where the leftmost pair starts that is inside four others, or -1. */
export function tooDeep(tokens: Tokens): number {
  let depth = 0;
  return tokens.findIndex((token) => (depth += token === '[' ? 1 : token === ']' ? -1 : 0) > 4);
}

export const tooLarge = (tokens: Tokens): number =>
  tokens.findIndex((token) => isRegular(token) && token > 9);

export function add(left: Tokens, right: Tokens, show: Show, toExplode = tooDeep): Tokens {
  const tokens: Tokens = ['[', ...left, ...right, ']'];
  for (let after = 'addition'; ;) {
    if (show.isOn) show.row({ after, number: textOf(tokens) });
    const pair = toExplode(tokens);
    if (pair >= 0) {
      const [, a, b] = tokens.splice(pair, 4, 0) as number[];
      const before = tokens.findLastIndex((token, at) => at < pair && isRegular(token));
      const next = tokens.findIndex((token, at) => at > pair && isRegular(token));
      if (before >= 0) (tokens[before] as number) += a!;
      if (next >= 0) (tokens[next] as number) += b!;
      after = `explode [${a},${b}]`;
    } else {
      const at = tooLarge(tokens);
      if (at < 0) return tokens;
      const value = tokens[at] as number;
      tokens.splice(at, 1, '[', Math.floor(value / 2), Math.ceil(value / 2), ']');
      after = `split ${value}`;
    }
  }
}

export function magnitude(tokens: Tokens): number {
  const stack: number[] = [];
  for (const token of tokens) {
    if (token !== '[') stack.push(token === ']' ? 2 * stack.pop()! + 3 * stack.pop()! : token);
  }
  return stack[0]!;
}

export default working(Day, {
  parse: (input) =>
    input
      .records()
      .map(({ text }) =>
        text.match(/[[\]\d]/g)!.map((mark) => (mark === '[' || mark === ']' ? mark : Number(mark))),
      ),
  part1(numbers, show) {
    const totals = numbers.slice(0, 1);
    if (numbers.length > 1) show.note('Lines 1 and 2, action by action:');
    for (const number of numbers.slice(1))
      totals.push(add(totals.at(-1)!, number, totals.length === 1 ? show : new Show()));
    show.table(
      totals.map((total, at) => ({ 'up to line': at + 1, sum: textOf(total), magnitude: magnitude(total) })),
    );
    return magnitude(totals.at(-1)!);
  },
  part2(numbers, show) {
    const sums = numbers.flatMap((left, i) =>
      numbers.flatMap((right, j) =>
        i === j ? [] : { lines: `${i + 1} + ${j + 1}`, sum: add(left, right, new Show()) },
      ),
    );
    const ranked = sortBy(sums, ({ sum }) => -magnitude(sum));
    show.table(ranked.map(({ lines, sum }) => ({ lines, sum: textOf(sum), magnitude: magnitude(sum) })));
    return magnitude(ranked[0]!.sum);
  },
});
