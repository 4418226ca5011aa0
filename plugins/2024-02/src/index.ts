// Red-Nosed Reports: https://adventofcode.com/2024/day/2
// Each direction is tried alone. The first bad step stays unless one of its two levels goes, so the dampener has
// only those two to try.
import { list, natural, Solution, type Input } from '@adventkit/core';
import { count } from '@adventkit/lib/collections';

export { generate } from './generate.js';

type Report = number[];

const [UP, DOWN] = [1, -1];
const NONE = -1;

export default class RedNosedReports extends Solution<Report[]> {
  static parseOnce = true;

  parse(input: Input): Report[] {
    return input.each`${list(natural)}`.map(([levels]) => levels);
  }

  part1(reports: Report[]): number {
    return count(reports, (levels) => firstFault(levels, UP) === NONE || firstFault(levels, DOWN) === NONE);
  }

  part2(reports: Report[]): number {
    return count(reports, (levels) => canDampen(levels, UP) || canDampen(levels, DOWN));
  }
}

function canDampen(levels: Report, direction: number): boolean {
  const fault = firstFault(levels, direction);
  return (
    fault === NONE ||
    firstFault(levels, direction, fault) === NONE ||
    firstFault(levels, direction, fault - 1) === NONE
  );
}

/** The index of the first level that is not 1 to 3 beyond the one before. */
function firstFault(levels: Report, direction: number, removed: number = NONE): number {
  let before = removed === 0 ? 1 : 0;
  for (let at = before + 1; at < levels.length; at++) {
    if (at === removed) continue;
    const step = (levels[at]! - levels[before]!) * direction;
    if (step < 1 || step > 3) return at;
    before = at;
  }
  return NONE;
}
