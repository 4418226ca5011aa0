import { working, type DataOf, type ParamsOf, type Show } from '@adventkit/core';
import { dijkstra } from '@adventkit/lib';
import { playRound, SPELLS, type Duel } from './duel.js';
import Day from './index.js';

/** Tries the cheapest lists of spells first. `bleeding` is what the wizard loses at the start of his turn. */
export function leastMana(
  { points, damage }: DataOf<typeof Day>,
  show: Show,
  { hitPoints, mana }: ParamsOf<typeof Day>,
  bleeding: number,
  play = playRound,
): number {
  show.limit(points, 80, 'hit points for the boss');
  const fight = dijkstra<Duel>({
    starts: [{ wizard: hitPoints - bleeding, mana, boss: points, shield: 0, poison: 0, recharge: 0 }],
    next(duel, reach) {
      for (const spell of SPELLS) {
        const after = play(duel, spell, damage, bleeding);
        if (after) reach(after, spell.cost);
      }
    },
    isGoal: ({ boss }) => boss <= 0,
  });
  show.note('Each row is a moment at which you choose a spell, after the effects have acted on your turn.');
  const duels = fight.path();
  duels.forEach((duel, index) => {
    const [spent, next] = [fight.costTo(duel)!, duels[index + 1]];
    const spell = next && SPELLS.find(({ cost }) => spent + cost === fight.costTo(next));
    const { wizard, ...rest } = duel;
    show.row({ spent, you: wizard, ...rest, 'you cast': spell?.name });
  });
  return fight.cost!;
}

export default working(Day, {
  part1: (boss, show, wizard) => leastMana(boss, show, wizard, 0),
  part2: (boss, show, wizard) => leastMana(boss, show, wizard, 1),
});
