// Hex Ed: https://adventofcode.com/2017/day/11
// A hexagon is counted two rows high, so a step north or south is two rows, and any other is one row and one column.
// The way back takes a step for each column, and one more for each two rows that those steps leave.
import { Solution, type Input } from '@adventkit/core';
import { code } from '@adventkit/lib/grid';

export { generate } from './generate.js';

interface Walk {
  readonly distance: number;
  readonly furthest: number;
}

const BAD_STEP = /(?:^|,)(?!\s*[ns][ew]?\s*(?:,|$))/;
const [NORTH, EAST, SOUTH, WEST] = [code('n'), code('e'), code('s'), code('w')];

export default class HexEd extends Solution<Walk> {
  static parseOnce = true;

  parse(input: Input): Walk {
    const bad = BAD_STEP.exec(input.text);
    if (bad)
      input
        .slice(bad.index + bad[0].length)
        .split(',')[0]!
        .trim()
        .fail('expected n, ne, se, s, sw or nw');
    return follow(input.bytes);
  }

  part1({ distance }: Walk): number {
    return distance;
  }

  part2({ furthest }: Walk): number {
    return furthest;
  }
}

function follow(path: Uint8Array): Walk {
  let distance = 0;
  let furthest = 0;
  for (let at = 0, x = 0, y = 0; at < path.length; at++) {
    const down = Number(path[at] === SOUTH) - Number(path[at] === NORTH);
    if (down === 0) continue;
    const next = at + 1 < path.length ? path[++at] : 0;
    const across = Number(next === EAST) - Number(next === WEST);
    x += across;
    y += down * (2 - Math.abs(across));
    distance = Math.max(Math.abs(x), (Math.abs(x) + Math.abs(y)) >> 1);
    furthest = Math.max(furthest, distance);
  }
  return { distance, furthest };
}
