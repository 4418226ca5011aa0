// Beverage Bandits: https://adventofcode.com/2018/day/15
// One breadth-first search from a unit settles both the square to aim for and the step to take. More power can lose an
// elf that less would save, so the powers are tried in turn. Those that kill in as many blows give the same fight,
// so only the least of them is tried.
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { BASE_POWER, fight, flawlessOutcome } from './combat.js';

export { generate } from './generate.js';

interface Battle {
  readonly input: Input;
  readonly cave: FlatGrid;
}

export default class BeverageBandits extends Solution<Battle> {
  static parseOnce = true;

  parse(input: Input): Battle {
    const cave = FlatGrid.read(input, '#.EG', { border: '#' });
    if (cave.count('E') === 0 || cave.count('G') === 0)
      input.fail('a fight needs both an elf (E) and a goblin (G)');
    return { input, cave };
  }

  part1({ input, cave }: Battle): number {
    return (
      fight(cave, BASE_POWER, true) ??
      input.fail('some enemies never reach each other, so the fight has no end')
    );
  }

  part2({ input, cave }: Battle): number {
    return flawlessOutcome(cave) ?? input.fail('no attack power lets the elves win without a loss');
  }
}
