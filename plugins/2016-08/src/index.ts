// Two-Factor Authentication: https://adventofcode.com/2016/day/8
// The screen is small, so each operation is carried out on its pixels. Part 2 is the picture.
import { between, either, natural, oneOf, pattern, Solution, type Input } from '@adventkit/core';
import { sum, times } from '@adventkit/lib/collections';
import { rotate } from './rotate.js';

export { generate } from './generate.js';

const params = { width: 50, height: 6 };
type Params = typeof params;

/** A rectangle's width and height, or which line to rotate and how far. */
type Operation = [kind: 'rect' | 'row' | 'column', a: number, b: number];

export default class TwoFactorAuthentication extends Solution<number[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { width, height }: Params): number[] {
    const pixels = new Array<number>(width * height).fill(0);
    for (const [kind, a, b] of readOperations(input, width, height)) {
      if (kind === 'row') rotate(pixels, a * width, 1, width, b);
      else if (kind === 'column') rotate(pixels, a, width, height, b);
      else for (let y = 0; y < b; y++) pixels.fill(1, y * width, y * width + a);
    }
    return pixels;
  }

  part1(pixels: number[]): number {
    return sum(pixels);
  }

  part2(pixels: number[], { width, height }: Params): string {
    const marks = pixels.map((pixel) => (pixel ? '#' : '.')).join('');
    return times(height, (y) => marks.slice(y * width, (y + 1) * width)).join('\n');
  }
}

export function readOperations(input: Input, width: number, height: number): Operation[] {
  const operation = either(
    pattern`${oneOf('rect')} ${between(0, width)}x${between(0, height)}`,
    pattern`rotate ${oneOf('row')} y=${between(0, height - 1)} by ${natural}`,
    pattern`rotate ${oneOf('column')} x=${between(0, width - 1)} by ${natural}`,
  );
  return input.each`${operation}`.map(([found]) => found);
}
