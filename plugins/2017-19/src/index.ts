// A Series of Tubes: https://adventofcode.com/2017/day/19
// The packet goes straight on, over any crossing, and turns only at a `+` or where it has no other way. A border of
// spaces round the diagram makes a corner at the edge of the text like any other.
import { refuse, Solution, type Input } from '@adventkit/core';
import { code, FlatGrid } from '@adventkit/lib/grid';

export { allowsCut, generate } from './generate.js';

interface Route {
  readonly letters: string;
  readonly steps: number;
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const SPACE = code(' ');
const CORNER = code('+');
const UPRIGHT = code('|');
const LEVEL = code('-');

export default class ASeriesOfTubes extends Solution<Route> {
  static parseOnce = true;

  parse(input: Input): Route {
    const diagram = FlatGrid.read(input, ` |-+${LETTERS}`, { border: ' ' });
    const { cells, stride } = diagram;
    let [at, step] = [entrance(diagram, input), stride];
    let [letters, steps] = ['', 0];
    for (; step !== 0; at += step) {
      if (++steps > 4 * cells.length) diagram.fail(at, 'the packet goes round in a circle');
      const cell = cells[at]!;
      if (cell !== UPRIGHT && cell !== LEVEL && cell !== CORNER) letters += String.fromCharCode(cell);
      if (cell === CORNER || cells[at + step] === SPACE) step = wayOn(diagram, at, step);
    }
    if (!LETTERS.includes(String.fromCharCode(cells[at]!))) {
      input.warn(`the path ends on line ${diagram.y(at) + 1} with no letter. Was the input cut short?`);
    }
    return { letters, steps };
  }

  part1({ letters }: Route): string {
    return letters || refuse('the packet passes no letter');
  }

  part2({ steps }: Route): number {
    return steps;
  }
}

function entrance(diagram: FlatGrid, input: Input): number {
  const top = diagram.cells.subarray(0, diagram.indexOf(diagram.width, 0));
  const [first, last] = [top.indexOf(UPRIGHT), top.lastIndexOf(UPRIGHT)];
  if (first < 0) input.fail('expected a | in the first line, where the packet comes in');
  return first === last ? first : diagram.fail(last, 'a second line comes in from the top');
}

/** The step to take from a corner or a line's end, or 0 if there is none. */
function wayOn(diagram: FlatGrid, at: number, step: number): number {
  const { cells, stride } = diagram;
  const [aside, parallel] = Math.abs(step) === 1 ? [stride, LEVEL] : [1, UPRIGHT];
  const sides = [-aside, aside].filter((side) => cells[at + side] !== SPACE);
  // A parallel line beside a corner is a crossing only if nothing else leads on.
  const joined = sides.filter((side) => cells[at + side] !== parallel);
  const ways = joined.length === 0 && cells[at] === CORNER ? sides : joined;
  if (ways.length === 1) return ways[0]!;
  if (cells[at + step] !== SPACE) return step;
  return ways.length === 0 ? 0 : diagram.fail(at, 'the path forks here');
}
