import { code, type FlatGrid } from '@adventkit/lib/grid';
import { OPEN, Pathfinder } from './pathfinder.js';

/** `stuckSince` is how often the cave had changed when the unit last found nowhere to go. */
interface Unit {
  at: number;
  readonly race: number;
  hitPoints: number;
  stuckSince: number;
}

const ELF = code('E');
const GOBLIN = code('G');
const HIT_POINTS = 200;
export const BASE_POWER = 3;

/** The outcome, or `undefined` if the sides never meet again, or an elf dies when none may. */
export function fight(start: FlatGrid, elfPower: number, mayElvesDie: boolean): number | undefined {
  const cave = start.copy();
  const { cells, stride } = cave;
  const steps = [-stride, -1, 1, stride];
  const pathfinder = new Pathfinder(cave);
  let units = cave
    .findAll('EG')
    .map((at): Unit => ({ at, race: cells[at]!, hitPoints: HIT_POINTS, stuckSince: -1 }));
  const unitAt = new Array<Unit | undefined>(cells.length);
  for (const unit of units) unitAt[unit.at] = unit;
  let elves = cave.count(ELF);
  let goblins = units.length - elves;
  let changes = 0;

  const weakestBeside = (at: number, enemy: number): Unit | undefined => {
    let weakest: Unit | undefined;
    for (const step of steps) {
      if (cells[at + step] === enemy && (!weakest || unitAt[at + step]!.hitPoints < weakest.hitPoints))
        weakest = unitAt[at + step];
    }
    return weakest;
  };
  const advance = (unit: Unit, enemy: number): Unit | undefined => {
    const to = unit.stuckSince === changes ? unit.at : pathfinder.stepFrom(unit.at, enemy);
    if (to === unit.at) unit.stuckSince = changes;
    else changes++;
    cells[unit.at] = OPEN;
    cells[to] = unit.race;
    unitAt[to] = unit;
    unit.at = to;
    return weakestBeside(to, enemy);
  };

  for (let rounds = 0, lastBlow = 0; rounds - lastBlow < cells.length; rounds++) {
    for (const unit of units) {
      if (unit.hitPoints <= 0) continue;
      if (elves === 0 || goblins === 0)
        return rounds * units.reduce((total, { hitPoints }) => total + Math.max(hitPoints, 0), 0);
      const enemy = unit.race === ELF ? GOBLIN : ELF;
      const target = weakestBeside(unit.at, enemy) ?? advance(unit, enemy);
      if (!target) continue;
      lastBlow = rounds;
      target.hitPoints -= unit.race === ELF ? elfPower : BASE_POWER;
      if (target.hitPoints > 0) continue;
      if (enemy === GOBLIN) goblins--;
      else if (mayElvesDie) elves--;
      else return undefined;
      cells[target.at] = OPEN;
      changes++;
    }
    units = units.filter(({ hitPoints }) => hitPoints > 0).sort((a, b) => a.at - b.at);
  }
  return undefined;
}

/** The outcome with the least raised power at which no elf dies. */
export function flawlessOutcome(cave: FlatGrid): number | undefined {
  for (let power = BASE_POWER + 1; power <= HIT_POINTS; power++) {
    if (Math.ceil(HIT_POINTS / power) === Math.ceil(HIT_POINTS / (power - 1))) continue;
    const outcome = fight(cave, power, false);
    if (outcome !== undefined) return outcome;
  }
  return undefined;
}
