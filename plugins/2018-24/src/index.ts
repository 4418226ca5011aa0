// Immune System Simulator 20XX: https://adventofcode.com/2018/day/24
// A round in which no unit dies would repeat for ever, so it ends the battle as a stalemate, which is no win. A larger
// boost changes who is targeted and can lose where a smaller one wins, so every boost is tried in turn.
import {
  between,
  here,
  letters,
  list,
  natural,
  oneOf,
  optional,
  pattern,
  refuse,
  Solution,
  type Input,
} from '@adventkit/core';
import { battleOf, damageFactor, leastBoost, type Group } from './battle.js';

export { generate } from './generate.js';

type Armies = (Group & { place: Input })[];

/** Keeps every power exact. */
const LARGEST = 10_000_000;
/** Real armies need under a twentieth of this. */
const MOST_ROUNDS = 10_000_000;

export default class ImmuneSystemSimulator20XX extends Solution<Armies> {
  static parseOnce = true;

  parse(input: Input): Armies {
    const [top, bottom] = input.halves('a blank line between the armies');
    const groups = [...readArmy(top, 'Immune System'), ...readArmy(bottom, 'Infection')];
    const initiatives = new Set<number>();
    for (const { initiative, place } of groups) {
      if (initiatives.has(initiative)) place.fail(`another group has initiative ${initiative} too`);
      initiatives.add(initiative);
    }
    return groups;
  }

  part1(groups: Armies): number {
    const { immune, infection } = battleOf(groups)(0);
    return immune > 0 && infection > 0
      ? refuse('the battle ends in a stalemate, so no army wins')
      : immune + infection;
  }

  part2(groups: Armies): number {
    const attackers = groups.filter(({ isInfection }) => !isInfection);
    groups
      .find(
        (group) => group.isInfection && attackers.every((attacker) => damageFactor(attacker, group) === 0),
      )
      ?.place.fail('this group is immune to every attack, so no boost can win');
    const { boost, survivors } = leastBoost(groups, MOST_ROUNDS);
    if (boost === 0)
      groups[0]!.place.warn('the immune system wins with no boost, which it never does in a real input');
    return survivors ?? refuse(`no boost below ${boost} lets the immune system win`);
  }
}

function readArmy(army: Input, name: string): Armies {
  const amount = between(1, LARGEST);
  const traits = pattern`(${list(pattern`${oneOf('weak', 'immune')} to ${list(letters, ',')}`, ';')}) `;
  const attack = pattern`an attack that does ${amount} ${letters} damage at initiative ${natural}`;
  const group = pattern`${here}${amount} units each with ${between(1, Infinity)} hit points ${optional(traits)}with ${attack}`;
  const [, lines] = army.read`${oneOf(name)}:\n${list(group, '\n')}`;
  return lines.map(([place, units, hitPoints, given, [damage, type, initiative]]) => {
    const typesOf = (trait: string): string[] =>
      given?.[0].flatMap(([kind, types]) => (kind === trait ? types : [])) ?? [];
    const isInfection = name === 'Infection';
    return {
      place,
      isInfection,
      units,
      hitPoints,
      damage,
      type,
      initiative,
      weak: typesOf('weak'),
      immune: typesOf('immune'),
    };
  });
}
