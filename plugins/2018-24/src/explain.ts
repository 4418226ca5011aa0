import { Show, working } from '@adventkit/core';
import { maxBy, sortBy, sum } from '@adventkit/lib';
import { damageFactor, type Group } from './battle.js';
import Day from './index.js';

const powerOf = ({ units, damage }: Group): number => units * damage;
const damageTo = (attacker: Group, defender: Group): number =>
  powerOf(attacker) * damageFactor(attacker, defender);

function chooseTargets(groups: Group[], leastDamage: number): Map<Group, Group> {
  const targets = new Map<Group, Group>();
  const free = new Set(groups);
  for (const attacker of sortBy(groups, (group) => [-powerOf(group), -group.initiative])) {
    const enemies = [...free].filter(
      (group) => group.isInfection !== attacker.isInfection && damageTo(attacker, group) >= leastDamage,
    );
    const target = maxBy(enemies, (group) => [damageTo(attacker, group), powerOf(group), group.initiative], {
      default: undefined,
    });
    if (target && free.delete(target)) targets.set(attacker, target);
  }
  return targets;
}

/** Fights until a round kills nobody, and gives the units that each army has left. */
export function battle(
  armies: Group[],
  boost: number,
  show: Show,
  leastDamage = 1,
): { immune: number; infection: number } {
  const groups = armies.map((group) => ({
    ...group,
    damage: group.damage + (group.isInfection ? 0 : boost),
  }));
  const armyOf = (isInfection: boolean): Group[] =>
    groups.filter((group) => group.isInfection === isInfection);
  const names = new Map(
    groups.map((group) => [
      group,
      `${group.isInfection ? 'infection' : 'immune'} ${armyOf(group.isInfection).indexOf(group) + 1}`,
    ]),
  );
  for (let round = 1, deaths = 1; deaths > 0; round++) {
    deaths = 0;
    const targets = chooseTargets(
      groups.filter(({ units }) => units > 0),
      leastDamage,
    );
    for (const [attacker, target] of sortBy(targets, ([{ initiative }]) => -initiative)) {
      if (attacker.units === 0) continue;
      const damage = damageTo(attacker, target);
      const killed = Math.min(Math.floor(damage / target.hitPoints), target.units);
      target.units -= killed;
      deaths += killed;
      show.row({
        round,
        group: names.get(attacker),
        attacks: names.get(target),
        damage,
        killed,
        left: target.units,
      });
    }
  }
  return {
    immune: sum(armyOf(false), ({ units }) => units),
    infection: sum(armyOf(true), ({ units }) => units),
  };
}

export function boosted(armies: Group[], show: Show, leastDamage = 1): number {
  for (let boost = 0; ; boost++) {
    const { immune, infection } = battle(armies, boost, new Show(), leastDamage);
    show.row({
      boost,
      'immune system left': immune,
      'infection left': infection,
      stalemate: immune > 0 && infection > 0,
    });
    if (infection === 0) return immune;
  }
}

export default working(Day, {
  part1: (armies, show) => sum(Object.values(battle(armies, 0, show))),
  part2: (armies, show) => boosted(armies, show),
});
