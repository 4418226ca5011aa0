// LAN Party: https://adventofcode.com/2024/day/23
// Part 1 counts each triangle from the first of its computers that starts with t. The party is the largest clique,
// which is quick to find where each computer has few links. A tie would give two passwords, so it is refused.
import { chars, refuse, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { Graph, largestCliques } from '@adventkit/lib/graphs';

export { generate } from './generate.js';

export default class LanParty extends Solution<Graph> {
  static parseOnce = true;

  parse(input: Input): Graph {
    const name = chars('abcdefghijklmnopqrstuvwxyz', 'a name in lower case');
    return Graph.from(input.each`${name}-${name}`);
  }

  part1(links: Graph): number {
    const isSuspect = links.nodes.map((name) => name[0] === 't');
    return sum(links.adjacent, (neighbours, id) => {
      if (!isSuspect[id]) return 0;
      const others = neighbours.filter((other) => other > id || !isSuspect[other]);
      let trios = 0;
      for (let a = 0; a < others.length; a++) {
        for (let b = 0; b < a; b++) if (links.slotOf(others[a]!, others[b]!) >= 0) trios++;
      }
      return trios;
    });
  }

  part2(links: Graph): string {
    const [party = [], rival] = largestCliques(links);
    if (rival) refuse(`more than one group of ${party.length} is the largest. Was the input cut short?`);
    return party.sort().join(',');
  }
}
