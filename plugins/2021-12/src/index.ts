// Passage Pathing: https://adventofcode.com/2021/day/12
// No two big caves touch, or the paths would be endless. So a big cave is just more ways between small ones, and
// paths that are in the same cave, having seen the same caves, are counted together rather than listed.
import { here, refuse, Solution, token, type Input, type Integer } from '@adventkit/core';
import { Graph } from '@adventkit/lib/graphs';
import { countPaths, isBig } from './paths.js';

export { generate } from './generate.js';

export default class PassagePathing extends Solution<Graph> {
  static parseOnce = true;

  parse(input: Input): Graph {
    const cave = token(/[a-z]+|[A-Z]+/, "a cave's name");
    const caves = new Graph();
    for (const [place, from, to] of input.each`${here}${cave}-${cave}`) {
      if (isBig(from) && isBig(to)) place.fail('a passage between big caves allows endless paths');
      caves.connect(from, to);
    }
    for (const name of ['start', 'end']) if (!caves.has(name)) input.fail(`expected a cave named "${name}"`);
    return caves;
  }

  part1(caves: Graph): Integer {
    return paths(caves, false);
  }

  part2(caves: Graph): Integer {
    return paths(caves, true);
  }
}

function paths(caves: Graph, mayReturn: boolean): Integer {
  return countPaths(caves, mayReturn) ?? refuse('there are too many small caves for the count to finish');
}
