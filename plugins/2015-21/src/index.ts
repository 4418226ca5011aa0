// RPG Simulator 20XX: https://adventofcode.com/2015/day/21
// The shop has only 660 outfits, so each is tried. You strike first, so you win if you need no more blows than the boss.
import { between, natural, refuse, Solution, type Input } from '@adventkit/core';
import { max, min } from '@adventkit/lib/collections';
import { outfits } from './shop.js';

export { generate } from './generate.js';

const params = { hitPoints: 100 };
type Params = typeof params;

/** What each outfit that wins costs, and each that loses. */
interface Fights {
  readonly won: number[];
  readonly lost: number[];
}

export default class RpgSimulator20XX extends Solution<Fights, Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input, { hitPoints }: Params): Fights {
    const [bossPoints, bossDamage, bossArmour] = readBoss(input);
    const fights: Fights = { won: [], lost: [] };
    for (const { cost, damage, armour } of outfits()) {
      const isWon = blows(bossPoints, damage, bossArmour) <= blows(hitPoints, bossDamage, armour);
      (isWon ? fights.won : fights.lost).push(cost);
    }
    return fights;
  }

  part1({ won }: Fights): number {
    return won.length > 0 ? min(won) : refuse('no outfit beats this boss');
  }

  part2({ lost }: Fights): number {
    return lost.length > 0 ? max(lost) : refuse('no outfit loses to this boss');
  }
}

export function readBoss(input: Input): [hitPoints: number, damage: number, armour: number] {
  return input.read`Hit Points: ${between(1, Infinity)}\nDamage: ${natural}\nArmor: ${natural}`;
}

export function blows(hitPoints: number, damage: number, armour: number): number {
  return Math.ceil(hitPoints / Math.max(damage - armour, 1));
}
