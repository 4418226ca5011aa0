// Claw Contraption: https://adventofcode.com/2024/day/13
// Two equations in two unknowns have one solution, by Cramer's rule, and it counts if it is whole and not negative.
// Only parallel buttons leave a choice. The bounds on the numbers keep every product below 2^53.
import { between, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

type Machine = [ax: number, ay: number, bx: number, by: number, x: number, y: number];

const LONGEST_STEP = 800;
const FARTHEST_PRIZE = 10 ** 12;

export default class ClawContraption extends Solution<Machine[]> {
  static parseOnce = true;

  parse(input: Input): Machine[] {
    const [step, place] = [between(1, LONGEST_STEP), between(0, FARTHEST_PRIZE)];
    return input.each`
      Button A: X+${step}, Y+${step}
      Button B: X+${step}, Y+${step}
      Prize: X=${place}, Y=${place}`;
  }

  part1(machines: Machine[]): Integer {
    return exactSum(machines, (machine) => fewestTokens(machine, 0, 100));
  }

  part2(machines: Machine[]): Integer {
    return exactSum(machines, (machine) => fewestTokens(machine, 10 ** 13, Infinity));
  }
}

/** It is 0 for a prize that cannot be won. */
function fewestTokens([ax, ay, bx, by, nearX, nearY]: Machine, offset: number, mostPresses: number): number {
  const [x, y] = [nearX + offset, nearY + offset];
  const determinant = ax * by - ay * bx;
  let fewest = Infinity;
  if (determinant !== 0) {
    fewest = tokens((x * by - y * bx) / determinant, (y * ax - x * ay) / determinant, mostPresses);
  } else if (x * ay === y * ax) {
    // Presses of one button trade for the other's at a fixed rate, so the cheapest way has few of one of them.
    for (let few = 0; few <= LONGEST_STEP; few++) {
      const fewA = tokens(few, (x - few * ax) / bx, mostPresses);
      fewest = Math.min(fewest, fewA, tokens((x - few * bx) / ax, few, mostPresses));
    }
  }
  return fewest === Infinity ? 0 : fewest;
}

function tokens(a: number, b: number, mostPresses: number): number {
  const isPossible = Number.isInteger(a) && Number.isInteger(b) && a >= 0 && b >= 0;
  return isPossible && a <= mostPresses && b <= mostPresses ? 3 * a + b : Infinity;
}
