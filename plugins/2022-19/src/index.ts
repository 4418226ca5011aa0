// Not Enough Minerals: https://adventofcode.com/2022/day/19
// The search picks the next robot and skips to when it is ready. Neither cut can lose the best plan. More robots of a
// kind than can be spent in a minute are no use. And a branch goes only if it could not win even in a kinder world,
// where each kind of robot has its own factory and its own copy of the stock, so that building at once is best.
import { between, multiply, natural, Solution, token, type Input, type Integer } from '@adventkit/core';
import { exactProduct, exactSum } from '@adventkit/lib/collections';
import { mostGeodes, type Blueprint } from './factory.js';

export { generate } from './generate.js';

export default class NotEnoughMinerals extends Solution<Blueprint[]> {
  static parseOnce = true;

  parse(input: Input): Blueprint[] {
    const cost = between(1, Infinity);
    // The puzzle's example puts each sentence on a line of its own.
    const gap = token(/\s*/);
    return input.each`Blueprint ${natural}:${gap}Each ore robot costs ${cost} ore.${gap}Each clay robot costs ${cost} ore.${gap}Each obsidian robot costs ${cost} ore and ${cost} clay.${gap}Each geode robot costs ${cost} ore and ${cost} obsidian.`.map(
      ([id, , oreOre, , clayOre, , obsidianOre, obsidianClay, , geodeOre, geodeObsidian]) => ({
        id,
        oreOre,
        clayOre,
        obsidianOre,
        obsidianClay,
        geodeOre,
        geodeObsidian,
      }),
    );
  }

  part1(blueprints: Blueprint[]): Integer {
    return exactSum(blueprints, (blueprint) => multiply(blueprint.id, mostGeodes(blueprint, 24)));
  }

  part2(blueprints: Blueprint[]): Integer {
    return exactProduct(blueprints.slice(0, 3), (blueprint) => mostGeodes(blueprint, 32));
  }
}
