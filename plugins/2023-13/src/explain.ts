import { working, type Show } from '@adventkit/core';
import { Grid, point, range, sum, type Point } from '@adventkit/lib';
import Day from './index.js';

/** A line between two rows or two columns, and the cells before it that differ from their images. */
interface Line {
  readonly name: string;
  readonly summary: number;
  readonly faults: Point[];
}

export function linesOf(pattern: Grid): Line[] {
  const unlike = (image: (at: Point) => Point, isBefore: (at: Point) => boolean): Point[] =>
    pattern.findAll((cell, at) => isBefore(at) && (pattern.at(image(at)) ?? cell) !== cell);
  return [
    ...range(1, pattern.height).map((n) => ({
      name: `below row ${n}`,
      summary: 100 * n,
      faults: unlike(
        ({ x, y }) => point(x, 2 * n - 1 - y),
        ({ y }) => y < n,
      ),
    })),
    ...range(1, pattern.width).map((n) => ({
      name: `right of column ${n}`,
      summary: n,
      faults: unlike(
        ({ x, y }) => point(2 * n - 1 - x, y),
        ({ x }) => x < n,
      ),
    })),
  ];
}

function summarise(patterns: Grid[], show: Show, smudges: number): number {
  return sum(patterns, (pattern, index) => {
    const { name, summary, faults } = linesOf(pattern).find((line) => line.faults.length === smudges)!;
    show.row({
      pattern: index + 1,
      mirror: name,
      ...(smudges > 0 && { 'smudge, or its image': faults }),
      adds: summary,
    });
    return summary;
  });
}

export default working(Day, {
  parse: (input) => input.blocks().map((block) => Grid.from(block.records().map(({ text }) => text))),
  part1: (patterns, show) => summarise(patterns, show, 0),
  part2: (patterns, show) => summarise(patterns, show, 1),
});
