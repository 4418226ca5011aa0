// Chocolate Charts: https://adventofcode.com/2018/day/14
// The recipes are made in batches, and each batch is searched, so digits that end in the middle of a sum are found too.
// The search is Horspool's: the score under the end of the digits tells how far they can slide without a match.
import { refuse, Solution, type Input } from '@adventkit/core';
import { Scoreboard } from './scoreboard.js';

export { generate } from './generate.js';

const BATCH = 1 << 14;
/** Some digits never appear. Real ones do within about a tenth of this. */
const MOST_RECIPES = 250_000_000;

export default class ChocolateCharts extends Solution<string> {
  static parseOnce = true;

  parse(input: Input): string {
    return input.match(/(\d+)/, 'digits')[0].text;
  }

  part1(text: string): string {
    const count = Number(text);
    if (count > MOST_RECIPES) refuse(`this is more than the ${MOST_RECIPES} recipes that can be made`);
    const board = new Scoreboard();
    board.extendTo(count + 10);
    return board.scores.subarray(count, count + 10).join('');
  }

  part2(text: string): number {
    const digits = Uint8Array.from(text, Number);
    const board = new Scoreboard();
    while (board.length < MOST_RECIPES) {
      const from = Math.max(board.length - digits.length, 0);
      board.extendTo(board.length + BATCH);
      const found = search(board.scores.subarray(from, board.length), digits);
      if (found >= 0) return from + found;
    }
    return refuse(`these digits are not among the first ${MOST_RECIPES} recipes`);
  }
}

function search(scores: Uint8Array, digits: Uint8Array): number {
  const last = digits.length - 1;
  const slides = new Int32Array(10).fill(digits.length);
  for (let i = 0; i < last; i++) slides[digits[i]!] = last - i;
  const [head, tail] = [digits[0]!, digits[last]!];
  for (let at = 0; at + last < scores.length; at += slides[scores[at + last]!]!) {
    if ((scores[at]! ^ head) | (scores[at + last]! ^ tail)) continue;
    let same = 1;
    while (same < last && scores[at + same] === digits[same]) same++;
    if (same >= last) return at;
  }
  return -1;
}
