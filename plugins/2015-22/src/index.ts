// Wizard Simulator 20XX: https://adventofcode.com/2015/day/22
// A* over the moments at which a spell is chosen, with mana spent as the cost. No spell deals damage for less than 9
// mana a point, so that rate never overestimates what is left to spend, and the first win found is the cheapest.
import { between, natural, refuse, Solution, type Input } from '@adventkit/core';
import { dijkstra } from '@adventkit/lib/search';
import { playRound, POISON_DAMAGE, SPELLS, type Duel } from './duel.js';

export { generate } from './generate.js';

const params = { hitPoints: 50, mana: 500 };
type Params = typeof params;

interface Boss {
  readonly points: number;
  readonly damage: number;
}

const LEAST_MANA_A_POINT = 9;
/** A weak boss can be held off for ever, so the search needs a limit. */
const MOST_DUELS = 300_000;

export default class WizardSimulator20XX extends Solution<Boss, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Boss {
    const [points, damage] = input.read`Hit Points: ${between(1, Infinity)}\nDamage: ${natural}`;
    return { points, damage };
  }

  part1(boss: Boss, wizard: Params): number {
    return leastMana(boss, wizard, 0);
  }

  part2(boss: Boss, wizard: Params): number {
    return leastMana(boss, wizard, 1);
  }
}

function leastMana({ points, damage }: Boss, { hitPoints, mana }: Params, bleeding: number): number {
  const start: Duel = { wizard: hitPoints - bleeding, mana, boss: points, shield: 0, poison: 0, recharge: 0 };
  let duels = 0;
  const { cost } = dijkstra<Duel>({
    starts: start.wizard > 0 ? [start] : [],
    key: ({ wizard, mana, boss, shield, poison, recharge }) => [
      wizard,
      mana,
      boss,
      100 * shield + 10 * poison + recharge,
    ],
    isGoal: ({ boss }) => boss <= 0,
    estimate: ({ boss, poison }) => LEAST_MANA_A_POINT * Math.max(boss - POISON_DAMAGE * poison, 0),
    next(duel, reach) {
      if (++duels > MOST_DUELS) refuse('this fight is too long to search');
      for (const spell of SPELLS) {
        const after = playRound(duel, spell, damage, bleeding);
        if (after) reach(after, spell.cost);
      }
    },
  });
  return cost ?? refuse('no spells beat this boss');
}
