// Christmas Tree Farm: https://adventofcode.com/2025/day/12
// Presents cannot fit if they have more cells than the region, and must fit if each can have a whole box to itself.
// That settles every real region. Any other is searched, and is refused if it is too large for the search to finish.
import { here, list, natural, Solution, type Input } from '@adventkit/core';
import { count, max } from '@adventkit/lib/collections';
import { Grid } from '@adventkit/lib/grid';
import { canPack } from './packing.js';

export { generate } from './generate.js';

interface Region {
  readonly place: Input;
  readonly width: number;
  readonly height: number;
  readonly counts: number[];
}

interface Farm {
  readonly shapes: Grid<string>[];
  readonly regions: Region[];
}

export default class ChristmasTreeFarm extends Solution<Farm> {
  parse(input: Input): Farm {
    const blocks = input.blocks();
    const lines = (blocks.pop() ?? input).each`${here}${natural}x${natural}: ${list(natural)}`;
    const shapes = blocks.map(readShape);
    const regions = lines.map(([place, width, height, counts]) => {
      if (counts.length !== shapes.length) place.fail(`expected ${shapes.length} counts, one for each shape`);
      if (!Number.isSafeInteger(width * height)) place.fail('this region is too large to measure exactly');
      return { place, width, height, counts };
    });
    return { shapes, regions };
  }

  part1({ shapes, regions }: Farm): number {
    const areas = shapes.map((shape) => shape.count('#'));
    const box = max(shapes, ({ width, height }) => Math.max(width, height));
    return count(regions, ({ place, width, height, counts }) => {
      const spare = counts.reduce((cells, copies, shape) => cells - copies * areas[shape]!, width * height);
      if (spare < 0) return false;
      if (counts.reduce((a, b) => a + b) <= Math.floor(width / box) * Math.floor(height / box)) return true;
      return (
        canPack(shapes, counts, Math.min(width, height), Math.max(width, height), spare) ??
        place.fail(
          'neither area nor whole boxes settle this region, and it is too large to search. Check its line',
        )
      );
    });
  }
}

function readShape(block: Input, index: number): Grid<string> {
  const [label, rows] = block.trim().cut('\n', 'a shape below its number');
  if (label.read`${natural}:`[0] !== index) label.fail(`expected shape ${index}`);
  const shape = Grid.read(rows, '.#');
  return shape.count('#') > 0 ? shape : rows.fail('this shape has no cells');
}
