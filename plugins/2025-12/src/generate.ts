import { scaled, type Random } from '@adventkit/core';
import { count, sum, times } from '@adventkit/lib/collections';

/** Shapes that are in one piece and span three rows and three columns. */
const SHAPES = [
  '###/#../###',
  '###/.#./###',
  '###/##./##.',
  '###/##./.##',
  '.##/###/##.',
  '##./###/#.#',
  '###/##./#..',
  '##./.##/..#',
];

/**
 * Six shapes of 3 by 3, and regions that are settled as real ones are: the presents have a few more cells than the
 * region, or each has a whole box, often with none left over.
 */
export function generate(random: Random, scale: number): string {
  const shapes = random.sample(SHAPES, 6);
  const areas = shapes.map((shape) => count(shape, (mark) => mark === '#'));
  const longest = Math.min(50, scaled(50, Math.sqrt(scale), 9));
  const regions = times(scaled(1000, scale, 4), () => {
    const side = (): number => random.int(Math.round(longest * 0.7), longest);
    const [width, height] = [side(), side()];
    const counts = shapes.map(() => 0);
    const boxes = Math.floor(width / 3) * Math.floor(height / 3) - random.int(0, 1);
    const fits = random.chance(0.5);
    while (
      fits ? sum(counts) < boxes : sum(counts, (copies, shape) => copies * areas[shape]!) <= width * height
    ) {
      counts[random.int(0, counts.length - 1)]!++;
    }
    return `${width}x${height}: ${counts.join(' ')}`;
  });
  return [
    ...shapes.map((shape, index) => `${index}:\n${shape.replaceAll('/', '\n')}`),
    regions.join('\n'),
  ].join('\n\n');
}
