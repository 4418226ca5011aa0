// Transparent Origami: https://adventofcode.com/2021/day/13
// There is no sheet, only dots: a fold mirrors those that lie beyond it, so it need not be in the middle.
// It changes one coordinate only, so each is folded on its own.
import { here, natural, oneOf, readLetters, Solution, type Input } from '@adventkit/core';
import { bounds, draw, point, PointSet, type Point } from '@adventkit/lib/points';

export { generate } from './generate.js';

type Fold = [place: Input, axis: 'x' | 'y', line: number];

interface Manual {
  readonly dots: Point[];
  readonly folds: Fold[];
}

const LARGEST_PICTURE = 1_000_000;

export default class TransparentOrigami extends Solution<Manual> {
  static parseOnce = true;

  parse(input: Input): Manual {
    const [top, bottom] = input.halves('a blank line between the dots and the folds');
    if (bottom.words().length === 0) bottom.fail('expected a fold. Was the input cut short?');
    return {
      dots: top.each`${natural},${natural}`.map(([x, y]) => point(x, y)),
      folds: bottom.each`${here}fold along ${oneOf('x', 'y')}=${natural}`,
    };
  }

  part1({ dots, folds }: Manual): number {
    return new PointSet(fold(dots, folds.slice(0, 1))).size;
  }

  part2({ dots, folds }: Manual): string {
    const code = fold(dots, folds);
    const { width, height } = bounds(code);
    const [last] = folds.at(-1)!;
    if (width * height > LARGEST_PICTURE)
      last.fail(`the paper is still ${width} by ${height} after this fold. Was the input cut short?`);
    const picture = draw(code);
    if (readLetters(picture) === undefined)
      last.warn('the dots do not form letters after this fold. Was the input cut short?');
    return picture;
  }
}

function fold(dots: Point[], folds: Fold[]): Point[] {
  const across = folds.filter(([, axis]) => axis === 'x');
  const down = folds.filter(([, axis]) => axis === 'y');
  return dots.map(({ x, y }) => point(mirror(x, across), mirror(y, down)));
}

function mirror(start: number, folds: Fold[]): number {
  let at = start;
  for (const crease of folds) {
    const line = crease[2];
    if (at === line) crease[0].fail('a dot lies on this fold');
    at = line - Math.abs(at - line);
  }
  return at;
}
