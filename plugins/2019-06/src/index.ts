// Universal Orbit Map: https://adventofcode.com/2019/day/6
// The orbits form a tree. A body's orbits are its depth, and the way between two bodies goes through the deepest
// one that both orbit.
import { refuse, Solution, word, type Input } from '@adventkit/core';
import { DefaultMap, sum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

interface Body {
  centre: Body | undefined;
  readonly moons: Body[];
  depth: number;
}

export default class UniversalOrbitMap extends Solution<Map<string, Body>> {
  static parseOnce = true;

  parse(input: Input): Map<string, Body> {
    const bodies = new DefaultMap<string, Body>(() => ({ centre: undefined, moons: [], depth: 0 }));
    const moons = input.each`${word})${word}`.map(([centre, name], line) => {
      const moon = bodies.get(name);
      if (name === 'COM') input.record(line).fail('COM cannot orbit anything');
      if (moon.centre) input.record(line).fail(`${name} already orbits something`);
      moon.centre = bodies.get(centre);
      moon.centre.moons.push(moon);
      return moon;
    });

    const reached = [bodies.get('COM')];
    for (const body of reached) {
      for (const moon of body.moons) {
        moon.depth = body.depth + 1;
        reached.push(moon);
      }
    }
    const stray = moons.findIndex(({ depth }) => depth === 0);
    if (stray >= 0) input.record(stray).fail('no chain of orbits leads from here to COM. Is a line missing?');
    return bodies;
  }

  part1(bodies: Map<string, Body>): number {
    return sum(bodies.values(), ({ depth }) => depth);
  }

  part2(bodies: Map<string, Body>): number {
    const centreOf = (name: string): Body =>
      bodies.has(name) ? bodies.get(name)!.centre! : refuse(`part 2 needs ${name} on the map`);
    let transfers = 0;
    for (let you = centreOf('YOU'), santa = centreOf('SAN'); you !== santa; transfers++) {
      if (you.depth > santa.depth) you = you.centre!;
      else santa = santa.centre!;
    }
    return transfers;
  }
}
