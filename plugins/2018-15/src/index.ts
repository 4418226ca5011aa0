// Beverage Bandits: https://adventofcode.com/2018/day/15
// One breadth-first search from a unit settles both the square to aim for and the step to take. More power can lose an
// elf that less would save, so the powers are tried in turn. Those that kill in as many blows give the same fight,
// so only the least of them is tried.
import { refuse, Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { BASE_POWER, fight, flawlessOutcome } from './combat.js';

export { generate } from './generate.js';

export default class BeverageBandits extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    const cave = FlatGrid.read(input, '#.EG', { border: '#' });
    if (cave.count('E') === 0 || cave.count('G') === 0)
      input.fail('a fight needs both an elf (E) and a goblin (G)');
    return cave;
  }

  part1(cave: FlatGrid): number {
    return (
      fight(cave, BASE_POWER, true) ?? refuse('some enemies never reach each other, so the fight has no end')
    );
  }

  part2(cave: FlatGrid): number {
    return flawlessOutcome(cave) ?? refuse('no attack power lets the elves win without a loss');
  }
}
