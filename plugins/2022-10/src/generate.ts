import { blockLetters, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';

const WIDTH = 40;
/** The letters of real screens. The sprite lights the first two pixels, so only six can come first. */
const OPENERS = 'BEFPRZ';
const LETTERS = `${OPENERS}ACGHJKLU`;

/** A program of exactly 240 cycles that draws eight letters. It ends with a `noop`, and never adds 0. */
export function generate(random: Random): string {
  const font = blockLetters(6);
  const word = times(8, (i) => font[random.pick(i === 0 ? OPENERS : LETTERS)]!);
  const pixels = times(6, (row) => word.map((letter) => `${letter[row]!}.`).join('')).join('');
  const draws = (x: number, cycle: number): boolean =>
    Math.abs(x - (cycle % WIDTH)) <= 1 === (pixels[cycle] === '#');

  const fitting = (from: number, to: number): number[] =>
    range(-1, WIDTH).filter((x) => range(from, to).every((cycle) => draws(x, cycle)));

  // The register holds a value for two cycles or more. Some value draws any two pixels, so an even number can be finished.
  // An odd number needs a run of three on the way.
  const lastTriple =
    range(3, pixels.length, 2).find(
      (left) => fitting(pixels.length - left, pixels.length - left + 3).length > 0,
    ) ?? Infinity;
  const lines: string[] = [];
  for (let [x, cycle] = [1, 2]; cycle < pixels.length;) {
    const length = random.pick([2, 2, 2, 3, 3, 4]);
    const left = pixels.length - cycle - length;
    const values = fitting(cycle, cycle + length);
    if (left < 0 || (left % 2 === 1 && left < lastTriple) || values.length === 0) continue;
    const next = random.pick(values);
    lines.push(...(next === x ? ['noop', 'noop'] : [`addx ${next - x}`]), ...times(length - 2, () => 'noop'));
    [x, cycle] = [next, cycle + length];
  }
  return [...lines, 'noop', 'noop'].join('\n');
}
