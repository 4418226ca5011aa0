// Probably a Fire Hazard: https://adventofcode.com/2015/day/6
// The rectangles' edges cut the grid into bands of rows that agree. Along a band, the instructions that reach a light
// change only at an edge, one at a time, so their joint effect is mended there instead of being worked out again.
//
//   x     0 1 2 3 4 5    Two instructions cross this band: 1 is `turn on`, and 2 is `toggle`.
//   1     =======        From x = 0 the joint effect is that of 1 alone: lit, with brightness 1.
//   2         =======    At 2 it becomes 1 and then 2: dark, with brightness 3.
//   lit   # # . . # #    At 4 it becomes 2 alone: lit, with brightness 2.
import { between, oneOf, Solution, type Input } from '@adventkit/core';
import { sortBy, windows } from '@adventkit/lib/collections';
import { EFFECTS, NO_EFFECT, Sequence, type Action, type Effect } from './effects.js';

export { generate } from './generate.js';

/** `right` and `bottom` are just outside the rectangle. */
interface Instruction {
  readonly effect: Effect;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

interface Display {
  readonly lit: number;
  readonly brightness: number;
}

export default class ProbablyAFireHazard extends Solution<Display> {
  static parseOnce = true;

  parse(input: Input): Display {
    return displayAfter(
      readLines(input).map(([action, x1, y1, x2, y2]) => ({
        effect: EFFECTS[action],
        left: Math.min(x1, x2),
        top: Math.min(y1, y2),
        right: Math.max(x1, x2) + 1,
        bottom: Math.max(y1, y2) + 1,
      })),
    );
  }

  part1({ lit }: Display): number {
    return lit;
  }

  part2({ brightness }: Display): number {
    return brightness;
  }
}

export function readLines(input: Input): [action: Action, x1: number, y1: number, x2: number, y2: number][] {
  const at = between(0, 999);
  return input.each`${oneOf('turn on', 'turn off', 'toggle')} ${at},${at} through ${at},${at}`;
}

function displayAfter(instructions: Instruction[]): Display {
  const sides = instructions.flatMap(({ effect, left, top, right, bottom }, turn) => [
    { x: left, top, bottom, turn, effect },
    { x: right, top, bottom, turn, effect: NO_EFFECT },
  ]);
  sides.sort((a, b) => a.x - b.x);
  const bands = windows(sortBy(new Set(instructions.flatMap(({ top, bottom }) => [top, bottom]))), 2);

  // A band passes both sides of each of its rectangles, which leaves the sequence empty for the next.
  const sequence = new Sequence(instructions.length);
  let [lit, brightness] = [0, 0];
  for (const [y, end] of bands) {
    let from = 0;
    for (const { x, top, bottom, turn, effect } of sides) {
      if (y < top || y >= bottom) continue;
      const lights = (x - from) * (end - y);
      lit += lights * sequence.whole.flips;
      brightness += lights * sequence.whole.fromDark;
      sequence.set(turn, effect);
      from = x;
    }
  }
  return { lit, brightness };
}
