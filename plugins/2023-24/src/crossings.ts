import { max } from '@adventkit/lib/collections';
import type { Stone } from './index.js';

/** The pairs of paths that cross, in x and y, within the test area and not in the past. Parallel ones never do. */
export function countCrossings(stones: Stone[], least: number, most: number): number {
  const column = (index: number): Float64Array => new Float64Array(stones.map((stone) => stone[index]!));
  const [xs, ys, vxs, vys] = [column(0), column(1), column(3), column(4)];
  const far = max([...xs, ...ys, least, most], Math.abs);
  const fast = max([...vxs, ...vys, 1], Math.abs);
  // Each quantity below is a sum of at most 8 far × fast², and is rounded fewer than eight times on the way.
  const error = far * fast ** 2 * 2 ** -47;

  let crossings = 0;
  for (let a = 0; a < stones.length; a++) {
    const [x, y, vx, vy] = [xs[a]!, ys[a]!, vxs[a]!, vys[a]!];
    for (let b = 0; b < a; b++) {
      const dx = xs[b]! - x;
      const dy = ys[b]! - y;
      const turn = vx * vys[b]! - vy * vxs[b]!;
      const sign = 2 * Number(turn > 0) - 1;
      // The times at which the two stones get to the crossing, and its margins, all multiplied by |turn|.
      const timeA = sign * (dx * vys[b]! - dy * vxs[b]!);
      const timeB = sign * (dx * vy - dy * vx);
      const scale = sign * turn;
      const earliest = Math.min(timeA, timeB);
      if (earliest < -error) continue;
      const margin = Math.min(
        earliest,
        (x - least) * scale + timeA * vx,
        (most - x) * scale - timeA * vx,
        (y - least) * scale + timeA * vy,
        (most - y) * scale - timeA * vy,
      );
      if (turn !== 0 && Math.abs(margin) > error) crossings += Number(margin > 0);
      else if (crossExactly(stones[a]!, stones[b]!, BigInt(least), BigInt(most))) crossings++;
    }
  }
  return crossings;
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
