// LAN Party: https://adventofcode.com/2024/day/23
// Part 1 counts triangles. The party is the largest clique, which is hard to find in general but quick where each
// computer has few links. Two largest cliques would give two passwords, so that is refused.
import { chars, Solution, type Input } from '@adventkit/core';
import { count, maxBy } from '@adventkit/lib/collections';
import { Graph, maximalCliques, triangles } from '@adventkit/lib/graphs';

export { generate } from './generate.js';

type Network = { input: Input; links: Graph };

export default class LanParty extends Solution<Network> {
  static parseOnce = true;

  parse(input: Input): Network {
    const name = chars('abcdefghijklmnopqrstuvwxyz', 'a name in lower case');
    return { input, links: Graph.from(input.each`${name}-${name}`) };
  }

  part1({ links }: Network): number {
    return count(triangles(links), (trio) => trio.some((name) => name[0] === 't'));
  }

  part2({ input, links }: Network): string {
    const groups = [...maximalCliques(links)];
    const party = maxBy(groups, (group) => group.length);
    if (count(groups, (group) => group.length === party.length) > 1) {
      input.fail(`more than one group of ${party.length} is the largest. Was the input cut short?`);
    }
    return party.sort().join(',');
  }
}
