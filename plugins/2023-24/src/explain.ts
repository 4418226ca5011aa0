import { working, type ParamsOf, type Show } from '@adventkit/core';
import { count, exactSum, pairs, range, times } from '@adventkit/lib';
import Day, { type Stone } from './index.js';
import { findThrow } from './throw.js';

/** Where two paths cross in x and y, and when each stone is there. All are fractions over `divisor`, to stay exact. */
function crossing(a: Stone, b: Stone): { divisor: bigint; moments: bigint[]; place: bigint[] } {
  const [[x, y, , vx, vy], [bx, by, , bvx, bvy]] = [a.map(BigInt), b.map(BigInt)] as [bigint[], bigint[]];
  const turn = vx! * bvy! - vy! * bvx!;
  const sign = turn < 0n ? -1n : 1n;
  const when = (dx: bigint, dy: bigint): bigint => sign * ((bx! - x!) * dy - (by! - y!) * dx);
  const [divisor, first, second] = [sign * turn, when(bvx!, bvy!), when(vx!, vy!)];
  return {
    divisor,
    moments: [first, second],
    place: [x! * divisor + first * vx!, y! * divisor + first * vy!],
  };
}

function countCrossings(stones: Stone[], show: Show, { least, most }: ParamsOf<typeof Day>): number {
  return count(pairs(stones.entries()), ([[i, a], [k, b]]) => {
    const { divisor, moments, place } = crossing(a, b);
    const isInside = place.every(
      (value) => value >= BigInt(least) * divisor && value <= BigInt(most) * divisor,
    );
    const verdict =
      divisor === 0n
        ? 'never'
        : moments.some((time) => time < 0n)
          ? 'in the past'
          : isInside
            ? 'inside'
            : 'outside';
    const near = divisor === 0n ? [] : place.map((value) => (Number(value) / Number(divisor)).toFixed(1));
    show.row({ lines: [i + 1, k + 1], 'paths cross': verdict, 'near x, y': near });
    return verdict === 'inside';
  });
}

export default working(Day, {
  part1: countCrossings,
  part2(stones, show) {
    const hail = stones.map((stone) => stone.map(BigInt));
    const rock = findThrow(hail)!;
    show.note(
      'Seen from the rock, each hailstone comes straight at it. That gives linear equations for the throw.',
    );
    show.row({ 'the rock starts at': rock.slice(0, 3), 'with the velocity': rock.slice(3) });
    hail.forEach((stone, index) => {
      const axis = range(3).find((n) => rock[3 + n] !== stone[3 + n]);
      const time =
        axis === undefined ? 0n : (stone[axis]! - rock[axis]!) / (rock[3 + axis]! - stone[3 + axis]!);
      show.row({ 'hits line': index + 1, time, at: times(3, (n) => rock[n]! + time * rock[3 + n]!) });
    });
    return exactSum(rock.slice(0, 3));
  },
});
