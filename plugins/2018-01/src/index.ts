// Chronal Calibration: https://adventofcode.com/2018/day/1
// Each pass repeats the first, shifted by the total drift. So a frequency can only run into one with the same
// remainder by the drift, and the nearest such one ahead of it tells how many passes that takes.
import { int, refuse, Solution, type Input } from '@adventkit/core';
import { exactSum, groupBy, range, sum } from '@adventkit/lib/collections';
import { mod } from '@adventkit/lib/numbers';

export { generate } from './generate.js';

export default class ChronalCalibration extends Solution<number[]> {
  static parseOnce = true;

  parse(input: Input): number[] {
    const changes = input.each`${int}`.map(([change]) => change);
    if (exactSum(changes, Math.abs) > Number.MAX_SAFE_INTEGER)
      input.fail('these changes are too large to add up exactly');
    return changes;
  }

  part1(changes: number[]): number {
    return sum(changes);
  }

  part2(changes: number[]): number {
    return firstRepeat(changes) ?? refuse('no frequency is ever reached twice. Was the input cut short?');
  }
}

function firstRepeat(changes: number[]): number | undefined {
  const seen = new Set([0]);
  let drift = 0;
  for (const change of changes) {
    drift += change;
    if (seen.has(drift)) return drift;
    seen.add(drift);
  }
  const frequencies = [...seen];
  let [earliest, repeat]: [number, number?] = [Infinity];
  for (const group of groupBy(range(changes.length), (i) => mod(frequencies[i]!, Math.abs(drift))).values()) {
    group.sort((i, j) => (frequencies[i]! - frequencies[j]!) * Math.sign(drift));
    for (let k = 1; k < group.length; k++) {
      const [from, to] = [group[k - 1]!, group[k]!];
      const time = ((frequencies[to]! - frequencies[from]!) / drift) * changes.length + from;
      if (time < earliest) [earliest, repeat] = [time, frequencies[to]];
    }
  }
  return repeat;
}
