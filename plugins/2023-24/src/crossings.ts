import { max, sum } from '@adventkit/lib/collections';
import type { Stone } from './index.js';

/** The pairs of paths that cross, in x and y, within the test area and not in the past. Parallel ones never do. */
export function countCrossings(stones: Stone[], least: number, most: number): number {
  const column = (index: number): Float64Array => new Float64Array(stones.map((stone) => stone[index]!));
  const [xs, ys, vxs, vys] = [column(0), column(1), column(3), column(4)];
  const far = max([...xs, ...ys, least, most, 1], Math.abs);
  const fast = max([...vxs, ...vys, 1], Math.abs);
  // Each quantity below is a sum of at most 8 far × fast², and is rounded fewer than eight times on the way.
  const error = far * fast ** 2 * 2 ** -47;

  // Signs come at random, so each is a bit and not a branch.
  const withEarlier = (a: number, x: number, y: number, vx: number, vy: number): number => {
    let crossings = 0;
    for (let b = 0; b < a; b++) {
      const dx = xs[b]! - x;
      const dy = ys[b]! - y;
      const turn = vx * vys[b]! - vy * vxs[b]!;
      const sign = 2 * Number(turn > 0) - 1;
      // The times at which the two stones get to the crossing, and its margins, all multiplied by |turn|.
      const timeA = sign * (dx * vys[b]! - dy * vxs[b]!);
      const timeB = sign * (dx * vy - dy * vx);
      const scale = sign * turn;
      const left = (x - least) * scale + timeA * vx;
      const right = (most - x) * scale - timeA * vx;
      const top = (y - least) * scale + timeA * vy;
      const bottom = (most - y) * scale - timeA * vy;
      const surely = above(timeA, timeB, error) & above(left, right, error) & above(top, bottom, error);
      const perhaps = above(timeA, timeB, -error) & above(left, right, -error) & above(top, bottom, -error);
      if (turn !== 0 && surely === perhaps) crossings += surely;
      else if (crossExactly(stones[a]!, stones[b]!, BigInt(least), BigInt(most))) crossings++;
    }
    return crossings;
  };
  return sum(stones, (_, a) => withEarlier(a, xs[a]!, ys[a]!, vxs[a]!, vys[a]!));
}

/** 1 if both numbers are above the floor, or else 0. */
function above(a: number, b: number, floor: number): number {
  return Number(a > floor) & Number(b > floor);
}

function crossExactly(a: Stone, b: Stone, least: bigint, most: bigint): boolean {
  const [x, y, vx, vy] = flat(a);
  const [bx, by, bvx, bvy] = flat(b);
  const turn = vx * bvy - vy * bvx;
  const sign = turn > 0n ? 1n : -1n;
  const timeA = sign * ((bx - x) * bvy - (by - y) * bvx);
  const timeB = sign * ((bx - x) * vy - (by - y) * vx);
  const scale = sign * turn;
  const isInside = (scaled: bigint): boolean => scaled >= least * scale && scaled <= most * scale;
  return (
    scale > 0n &&
    timeA >= 0n &&
    timeB >= 0n &&
    [x * scale + timeA * vx, y * scale + timeA * vy].every(isInside)
  );
}

function flat([x, y, , vx, vy]: Stone): [bigint, bigint, bigint, bigint] {
  return [BigInt(x), BigInt(y), BigInt(vx), BigInt(vy)];
}
