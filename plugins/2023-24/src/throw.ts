import { solveIntegers } from '@adventkit/lib/numbers';

/** Three coordinates of a position, then three of a velocity. */
type Motion = bigint[];

/** For each component of a cross product, the two axes that make it. */
const PLANES = [
  [1, 2],
  [2, 0],
  [0, 1],
] as const;

/** The one throw that could hit every stone. Three stones nearly always fix it, and otherwise all are asked. */
export function findThrow(stones: Motion[]): Motion | undefined {
  return stones.length < 3 ? undefined : (solveFor(stones.slice(0, 3)) ?? solveFor(stones));
}

/** Whether two motions are at one place at one time, from now on. */
export function hits(rock: Motion, stone: Motion): boolean {
  const gap = [stone[0]! - rock[0]!, stone[1]! - rock[1]!, stone[2]! - rock[2]!];
  const closing = [rock[3]! - stone[3]!, rock[4]! - stone[4]!, rock[5]! - stone[5]!];
  const axis = closing.findIndex((speed) => speed !== 0n);
  if (axis < 0) return gap.every((distance) => distance === 0n);
  const [distance, speed] = [gap[axis]!, closing[axis]!];
  return (
    distance * speed >= 0n && gap.every((own, i) => i === axis || own * speed === distance * closing[i]!)
  );
}

/** For the first stone and each other: P × (v - v₀) + (p - p₀) × V = p × v - p₀ × v₀. */
function solveFor([first, ...others]: Motion[]): Motion | undefined {
  const matrix: bigint[][] = [];
  const totals: bigint[] = [];
  for (const stone of others) {
    const change = stone.map((value, i) => value - first![i]!);
    for (const [u, w] of PLANES) {
      const row = Array<bigint>(6).fill(0n);
      [row[u], row[w], row[3 + u], row[3 + w]] = [change[3 + w]!, -change[3 + u]!, -change[w]!, change[u]!];
      const moment = (motion: Motion): bigint => motion[u]! * motion[3 + w]! - motion[w]! * motion[3 + u]!;
      matrix.push(row);
      totals.push(moment(stone) - moment(first!));
    }
  }
  return solveIntegers(matrix, totals);
}
