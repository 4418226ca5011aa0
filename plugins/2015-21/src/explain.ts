import { working, type Show } from '@adventkit/core';
import { sortBy } from '@adventkit/lib';
import Day, { blows, readBoss } from './index.js';
import { outfits } from './shop.js';

export const RULES = { outfits, blows, isWon: (yours: number, his: number): boolean => yours <= his };

/** Tries the outfits from the cheapest until one wins, or from the dearest until one loses. */
export function goldTo(
  aim: 'win' | 'lose',
  [bossPoints, bossDamage, bossArmour]: ReturnType<typeof readBoss>,
  show: Show,
  hitPoints: number,
  rules = RULES,
): number {
  show.note('You strike first, so you win if you need no more blows than the boss.');
  const tried = sortBy(rules.outfits(), ({ cost }) => (aim === 'win' ? cost : -cost));
  return tried.find(({ cost, damage, armour }) => {
    const [yours, his] = [
      rules.blows(bossPoints, damage, bossArmour),
      rules.blows(hitPoints, bossDamage, armour),
    ];
    const wins = rules.isWon(yours, his);
    show.row({
      gold: cost,
      damage,
      armour,
      'blows you need': yours,
      'blows the boss needs': his,
      'you win': wins,
    });
    return wins === (aim === 'win');
  })!.cost;
}

export default working(Day, {
  parse: (input) => readBoss(input),
  part1: (boss, show, { hitPoints }) => goldTo('win', boss, show, hitPoints),
  part2: (boss, show, { hitPoints }) => goldTo('lose', boss, show, hitPoints),
});
