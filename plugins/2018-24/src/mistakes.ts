import { mistakes } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import { battleOf } from './battle.js';
import Working, { battle, boosted } from './explain.js';

export default mistakes(Working, [
  {
    name: 'a target that takes no damage',
    if: 'a group chooses a target that is immune to it, and so keeps others from choosing that one',
    part1: (armies, show) => sum(Object.values(battle(armies, 0, show, 0))),
    part2: (armies, show) => boosted(armies, show, 0),
  },
  {
    name: 'a stalemate is a win',
    if: 'a battle that ends with units on both sides counts as won by the immune system',
    part2(armies) {
      const fight = battleOf(armies);
      let boost = 0;
      while (fight(boost).immune === 0) boost++;
      return fight(boost).immune;
    },
  },
]);
