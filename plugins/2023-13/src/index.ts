// Point of Incidence: https://adventofcode.com/2023/day/13
// A line is a mirror if no cell differs from its image, and it becomes one by fixing a smudge if exactly one does.
// So both parts count the differences across each line, and give up on a line at the second.
import { chars, here, list, pattern, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { mirrors } from './mirrors.js';

export { allowsCut, generate } from './generate.js';

interface Pattern {
  readonly place: Input;
  readonly summaries: [clean: number[], smudged: number[]];
}

const block = pattern`${here}${list(chars('.#'), '\n')}`;

export default class PointOfIncidence extends Solution<Pattern[]> {
  static parseOnce = true;

  parse(input: Input): Pattern[] {
    const [blocks] = input.read`${list(block, '\n\n')}`;
    return blocks.map(([place, rows]) => {
      if (rows.some((row) => row.length !== rows[0]!.length))
        place.fail('the rows of this pattern differ in length');
      return { place, summaries: mirrors(rows) };
    });
  }

  part1(patterns: Pattern[]): number {
    return sum(patterns, ({ place, summaries }) => only(summaries[0], place, 'line of reflection'));
  }

  part2(patterns: Pattern[]): number {
    return sum(patterns, ({ place, summaries }) => only(summaries[1], place, 'line with a smudge'));
  }
}

function only(summaries: number[], place: Input, what: string): number {
  if (summaries.length !== 1) place.fail(`expected one ${what} in this pattern, found ${summaries.length}`);
  return summaries[0]!;
}
