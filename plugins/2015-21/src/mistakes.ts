import { mistakes } from '@adventkit/core';
import { cartesian, pairs } from '@adventkit/lib';
import Working, { goldTo, RULES } from './explain.js';
import { ARMOUR, NOTHING, RINGS, together, type Gear } from './shop.js';

const ROUNDED_DOWN: typeof RULES = {
  ...RULES,
  blows: (hitPoints, damage, armour) => Math.floor(hitPoints / Math.max(damage - armour, 1)),
};
const BOSS_FIRST: typeof RULES = { ...RULES, isWon: (yours, his) => yours < his };

/** The rules, with every choice of one thing from each shelf on sale as well. */
function alsoSelling(...shelves: Gear[][]): typeof RULES {
  return {
    ...RULES,
    outfits: () => [...RULES.outfits(), ...cartesian(...shelves).map((items) => items.reduce(together))],
  };
}

export default mistakes(Working, [
  {
    name: 'blows rounded down',
    if: 'the blows that a fighter needs are rounded down, though a part of a blow takes a whole turn',
    part1: (boss, show, { hitPoints }) => goldTo('win', boss, show, hitPoints, ROUNDED_DOWN),
    part2: (boss, show, { hitPoints }) => goldTo('lose', boss, show, hitPoints, ROUNDED_DOWN),
  },
  {
    name: 'the boss wins a tie',
    if: 'you lose when you need as many blows as the boss, though you strike first',
    failsExamples: [1],
    part1: (boss, show, { hitPoints }) => goldTo('win', boss, show, hitPoints, BOSS_FIRST),
    part2: (boss, show, { hitPoints }) => goldTo('lose', boss, show, hitPoints, BOSS_FIRST),
  },
  {
    name: 'no weapon',
    if: 'you may go without a weapon',
    failsExamples: [1],
    part2: (boss, show, { hitPoints }) =>
      goldTo(
        'lose',
        boss,
        show,
        hitPoints,
        alsoSelling(
          [NOTHING, ...ARMOUR],
          pairs([NOTHING, ...RINGS])
            .map(([a, b]) => together(a, b))
            .toArray(),
        ),
      ),
  },
]);
