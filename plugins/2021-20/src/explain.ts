import { working, type Show } from '@adventkit/core';
import { Grid, move, point } from '@adventkit/lib';
import Day from './index.js';

/** The nine pixels around one, in reading order, from where that one is after the image has grown. */
const SQUARE = [-2, -1, 0].flatMap((y) => [-2, -1, 0].map((x) => point(x, y)));

/** The image grows by a pixel on each side. All beyond it is the background, which changes too. */
export function litAfter(
  { algorithm, image }: { algorithm: string[]; image: Grid },
  steps: number,
  show: Show,
  staysDark = false,
): number {
  const enhance = (pixels: string[]): string =>
    algorithm[pixels.reduce((index, pixel) => 2 * index + Number(pixel === '#'), 0)]!;
  const rows = [];
  for (let step = 1, background = '.'; step <= steps; step++) {
    const before = image;
    image = Grid.filled(before.width + 2, before.height + 2, (at) =>
      enhance(SQUARE.map((offset) => before.at(move(at, offset)) ?? background)),
    );
    if (!staysDark) background = enhance(SQUARE.map(() => background));
    if (step <= 2) show.map(`After step ${step}`, image);
    rows.push({
      'after step': step,
      width: image.width,
      'lit within it': image.count('#'),
      'all beyond': background === '#' ? 'lit' : 'dark',
    });
  }
  show.table(rows);
  return image.count('#');
}

export default working(Day, {
  parse: (_input, { algorithm, image }) => ({
    algorithm: Array.from(algorithm, (bit) => '.#'[bit]!),
    image: Grid.read(String(image)),
  }),
  part1: (scan, show) => litAfter(scan, 2, show),
  part2: (scan, show) => litAfter(scan, 50, show),
});
