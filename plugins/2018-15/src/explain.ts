import { Show, working } from '@adventkit/core';
import { code, minBy, sortBy, sum, type FlatGrid } from '@adventkit/lib';
import Day from './index.js';

/** A `FlatGrid` numbers its positions in reading order, so the least position wins every tie. */
interface Unit {
  at: number;
  readonly race: string;
  hitPoints: number;
}

export const beside = (cave: FlatGrid, at: number): number[] => cave.steps.map((step) => at + step);

/** The nearest of some squares that can be reached from the starts. */
export function nearest(cave: FlatGrid, starts: number[], squares: number[]): number | undefined {
  const distances = cave.distances(starts, '#EG');
  const reachable = squares.filter((at) => cave.cells[at] === code('.') && distances[at]! >= 0);
  return minBy(reachable, (at) => [distances[at]!, at], { default: undefined });
}

function stepOf(cave: FlatGrid, from: number, inRange: number[]): number | undefined {
  const chosen = nearest(cave, [from], inRange);
  return chosen && nearest(cave, [chosen], beside(cave, from));
}

/** The outcome. A fight that must be flawless has none if an elf dies. */
export function fight(
  start: FlatGrid,
  show: Show,
  elfPower: number,
  { isFlawless = false, step = stepOf } = {},
): number | undefined {
  const cave = start.copy();
  let units = cave
    .findAll('EG')
    .map((at): Unit => ({ at, race: cave.cells[at] === code('E') ? 'E' : 'G', hitPoints: 200 }));
  for (let rounds = 0; rounds < 100 * cave.cells.length; rounds++) {
    let hasChanged = rounds === 0;
    for (const unit of sortBy(units, ({ at }) => at)) {
      if (unit.hitPoints <= 0) continue;
      const enemies = units.filter(({ race }) => race !== unit.race);
      if (enemies.length === 0) {
        const left = sum(units, ({ hitPoints }) => hitPoints);
        show.note(`The fight ends after ${rounds} full rounds, with ${left} hit points left.`);
        return rounds * left;
      }
      const inRange = enemies.flatMap(({ at }) => beside(cave, at));
      const to = inRange.includes(unit.at) ? undefined : step(cave, unit.at, inRange);
      if (to)
        [cave.cells[unit.at], cave.cells[to], unit.at, hasChanged] = [code('.'), code(unit.race), to, true];
      const targets = enemies.filter(({ at }) => beside(cave, at).includes(unit.at));
      const target = minBy(targets, ({ hitPoints, at }) => [hitPoints, at], { default: undefined });
      if (!target || (target.hitPoints -= unit.race === 'E' ? elfPower : 3) > 0) continue;
      if (isFlawless && target.race === 'E') return undefined;
      [cave.cells[target.at], units, hasChanged] = [
        code('.'),
        units.filter((other) => other !== target),
        true,
      ];
    }
    if (hasChanged && show.isOn) show.map(`After round ${rounds + 1}`, withHitPoints(cave, units));
  }
  return undefined;
}

function withHitPoints(cave: FlatGrid, units: Unit[]): string {
  const rows = String(cave).split('\n');
  for (const { at, race, hitPoints } of sortBy(units, ({ at }) => at))
    rows[cave.y(at)] += ` ${race}${hitPoints}`;
  return rows.join('\n');
}

const ROUNDS_SHOWN = 'These are the rounds in which a unit moved or died, with the hit points of each row.';

export default working(Day, {
  part1(cave, show) {
    show.note(ROUNDS_SHOWN);
    return fight(cave, show, 3);
  },
  part2(cave, show) {
    let power = 4;
    while (fight(cave, new Show(), power, { isFlawless: true }) === undefined) power++;
    show.note(`The least attack power from 4 with which no elf dies is ${power}.`);
    show.note(ROUNDS_SHOWN);
    return fight(cave, show, power);
  },
});
