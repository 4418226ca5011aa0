// Treetop Tree House: https://adventofcode.com/2022/day/8
// Both parts ask what ends a tree's view in each direction. A lower neighbour sees only trees lower still, so the
// search jumps to what ended that one's view. Heights rise with each jump, so there are fewer than ten.
//
//   heights               7  2  4  1  3  5
//   steps to a blocker    1  1  2  1  2  5     looking left, the 5 jumps to the 3, the 4 and the 7
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid, OUTSIDE } from '@adventkit/lib/grid';

export { generate } from './generate.js';

interface Survey {
  readonly visible: number;
  readonly bestScore: number;
}

export default class TreetopTreeHouse extends Solution<Survey> {
  static parseOnce = true;

  parse(input: Input): Survey {
    return survey(FlatGrid.digits(input));
  }

  part1({ visible }: Survey): number {
    return visible;
  }

  part2({ bestScore }: Survey): number {
    return bestScore;
  }
}

function survey({ cells, steps }: FlatGrid): Survey {
  const views = steps.map((step) => stepsToBlocker(cells, step));
  let [visible, bestScore] = [0, 0];
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === OUTSIDE) continue;
    let isVisible = 0;
    let score = 1;
    for (let way = 0; way < 4; way++) {
      const distance = views[way]![at]!;
      const seesOut = Number(cells[at + distance * steps[way]!] === OUTSIDE);
      isVisible |= seesOut;
      score *= distance - seesOut;
    }
    visible += isVisible;
    bestScore = Math.max(bestScore, score);
  }
  return { visible, bestScore };
}

/** How far each tree is from one as tall, or from the border, which is taller than any. */
function stepsToBlocker(cells: Uint8Array, step: number): Int32Array {
  const distances = new Int32Array(cells.length);
  for (let i = 0; i < cells.length; i++) {
    const at = step < 0 ? i : cells.length - 1 - i;
    const height = cells[at]!;
    if (height === OUTSIDE) continue;
    let distance = 1;
    while (cells[at + distance * step]! < height) distance += distances[at + distance * step]!;
    distances[at] = distance;
  }
  return distances;
}
