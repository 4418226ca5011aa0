// Space Image Format: https://adventofcode.com/2019/day/8
// The layers lie one after another, so a pixel's colour is its first digit, a layer apart, that is not transparent.
import { chars, Solution, type Input } from '@adventkit/core';
import { minBy, range } from '@adventkit/lib/collections';
import { draw, point } from '@adventkit/lib/points';

export { generate } from './generate.js';

const params = { width: 25, height: 6 };
type Params = typeof params;

interface Image {
  readonly input: Input;
  readonly pixels: Uint8Array;
  readonly area: number;
}

/** The character codes of the digits 0, 1 and 2. */
const [BLACK, WHITE, TRANSPARENT] = [48, 49, 50];

export default class SpaceImageFormat extends Solution<Image, Params> {
  static params = params;
  static parseOnce = true;

  parse(whole: Input, { width, height }: Params): Image {
    const input = whole.trim();
    const [{ length }] = input.read`${chars('0123456789', 'digits')}`;
    if (length % (width * height) !== 0) {
      input.fail(`${length} digits do not fill layers of ${width} by ${height}. Was the input cut short?`);
    }
    return { input, pixels: input.bytes, area: width * height };
  }

  part1({ pixels, area }: Image): number {
    const layer = minBy(range(0, pixels.length, area), (start) => tally(pixels, start, area, BLACK));
    return tally(pixels, layer, area, WHITE) * tally(pixels, layer, area, TRANSPARENT);
  }

  part2({ input, pixels, area }: Image, { width }: Params): string {
    const lit = range(area).filter((pixel) => {
      let at = pixel;
      while (pixels[at] === TRANSPARENT) at += area;
      if (pixels[at]! > TRANSPARENT) input.slice(at).fail('expected a colour: 0, 1 or 2');
      return pixels[at] === WHITE;
    });
    if (lit.length === 0) input.fail('the image has no white pixel');
    return draw(lit.map((pixel) => point(pixel % width, Math.floor(pixel / width))));
  }
}

function tally(pixels: Uint8Array, start: number, area: number, colour: number): number {
  let found = 0;
  for (let at = start; at < start + area; at++) found += Number(pixels[at] === colour);
  return found;
}
