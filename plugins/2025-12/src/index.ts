// Christmas Tree Farm: https://adventofcode.com/2025/day/12
// Presents cannot fit if they have more cells than the region, and must fit if each can have a whole box to itself.
// That settles every real region. Any other is searched, and is refused if it is too large for the search to finish.
import { list, natural, Solution, type Input } from '@adventkit/core';
import { count, max } from '@adventkit/lib/collections';
import { Grid } from '@adventkit/lib/grid';
import { canPack } from './packing.js';

export { generate } from './generate.js';

type Region = [width: number, height: number, counts: number[]];

interface Farm {
  readonly shapes: Grid<string>[];
  readonly regions: Region[];
  /** The lines of the regions. */
  readonly lines: Input;
}

export default class ChristmasTreeFarm extends Solution<Farm> {
  parse(input: Input): Farm {
    const blocks = input.blocks();
    const lines = blocks.pop() ?? input;
    const regions = lines.each`${natural}x${natural}: ${list(natural)}`;
    const shapes = blocks.map(readShape);
    regions.forEach(([width, height, counts], line) => {
      if (counts.length !== shapes.length)
        lines.record(line).fail(`expected ${shapes.length} counts, one for each shape`);
      if (!Number.isSafeInteger(width * height))
        lines.record(line).fail('this region is too large to measure exactly');
    });
    return { shapes, regions, lines };
  }

  part1({ shapes, regions, lines }: Farm): number {
    const areas = shapes.map((shape) => shape.count('#'));
    const box = max(shapes, ({ width, height }) => Math.max(width, height));
    const unsettled =
      'neither area nor whole boxes settle this region, and it is too large to search. Check its line';
    return count(regions, ([width, height, counts], line) => {
      const spare = counts.reduce((cells, copies, shape) => cells - copies * areas[shape]!, width * height);
      if (spare < 0) return false;
      if (counts.reduce((a, b) => a + b) <= Math.floor(width / box) * Math.floor(height / box)) return true;
      return (
        canPack(shapes, counts, Math.min(width, height), Math.max(width, height), spare) ??
        lines.record(line).fail(unsettled)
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
