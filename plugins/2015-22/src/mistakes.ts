import { mistakes } from '@adventkit/core';
import { playRound, type Duel, type Spell } from './duel.js';
import Working, { leastMana } from './explain.js';

/** A duel that remembers which effect has just ended. Recharge never ends on the wizard's turn. */
type Waiting = Duel & { ended?: string };

function playAndWait(before: Waiting, spell: Spell, damage: number, bleeding: number): Waiting | undefined {
  if (spell.name === before.ended) return undefined;
  const after = playRound(before, spell, damage, bleeding);
  return after && { ...after, ended: before.shield === 2 ? 'Shield' : before.poison === 2 ? 'Poison' : '' };
}

export default mistakes(Working, [
  {
    name: 'a turn between effects',
    if: 'an effect cannot be started again on the turn on which it ends',
    part1: (boss, show, wizard) => leastMana(boss, show, wizard, 0, playAndWait),
    part2: (boss, show, wizard) => leastMana(boss, show, wizard, 1, playAndWait),
  },
  {
    name: 'bleeding on every turn',
    if: "you also lose a hit point at the start of the boss's turn",
    part2: (boss, show, wizard) =>
      leastMana(boss, show, wizard, 1, (duel, spell, damage) => playRound(duel, spell, damage, 2)),
  },
]);
