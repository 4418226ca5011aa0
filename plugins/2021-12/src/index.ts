// Passage Pathing: https://adventofcode.com/2021/day/12
// No two big caves touch, or the paths would be endless. So a big cave is just more ways between small ones, and
// paths that are in the same cave, having seen the same caves, are counted together rather than listed.
import { here, Solution, token, type Input, type Integer } from '@adventkit/core';
import { Graph } from '@adventkit/lib/graphs';
import { countPaths, isBig } from './paths.js';

export { generate } from './generate.js';

interface System {
  readonly caves: Graph;
  readonly input: Input;
}

export default class PassagePathing extends Solution<System> {
  static parseOnce = true;

  parse(input: Input): System {
    const cave = token(/[a-z]+|[A-Z]+/, "a cave's name");
    const caves = new Graph();
    for (const [place, from, to] of input.each`${here}${cave}-${cave}`) {
      if (isBig(from) && isBig(to)) place.fail('a passage between big caves allows endless paths');
      caves.connect(from, to);
    }
    for (const name of ['start', 'end']) if (!caves.has(name)) input.fail(`expected a cave named "${name}"`);
    return { caves, input };
  }

  part1(system: System): Integer {
    return paths(system, false);
  }

  part2(system: System): Integer {
    return paths(system, true);
  }
}

function paths({ caves, input }: System, mayReturn: boolean): Integer {
  return countPaths(caves, mayReturn) ?? input.fail('there are too many small caves for the count to finish');
}
