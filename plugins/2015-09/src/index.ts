// All in a Single Night: https://adventofcode.com/2015/day/9
// Both routes are tours that may start and end anywhere, which Held and Karp's method finds exactly.
import { between, here, refuse, Solution, word, type Input } from '@adventkit/core';
import { Graph, longestTour, shortestTour } from '@adventkit/lib/graphs';

export { allowsCut, generate } from './generate.js';

const MOST_PLACES = 22;
const LONGEST_LEG = Math.floor(Number.MAX_SAFE_INTEGER / MOST_PLACES);
const NO_ROUTE = 'no route visits every place once. Are some lines missing?';

export default class AllInASingleNight extends Solution<Graph> {
  static parseOnce = true;

  parse(input: Input): Graph {
    const map = new Graph();
    const legs = input.each`${here}${word} to ${word} = ${between(0, LONGEST_LEG)}`;
    for (const [place, from, to, distance] of legs) {
      map.add(from);
      map.add(to);
      if (map.size > MOST_PLACES) place.fail(`an exact route can have at most ${MOST_PLACES} places`);
      const known = map.weight(from, to);
      if (known === undefined) map.connect(from, to, distance);
      else if (known !== distance) place.fail(`${from} and ${to} are already ${known} apart`);
    }
    return map;
  }

  part1(map: Graph): number {
    return shortestTour(distancesOf(map))?.length ?? refuse(NO_ROUTE);
  }

  part2(map: Graph): number {
    return longestTour(distancesOf(map))?.length ?? refuse(NO_ROUTE);
  }
}

function distancesOf(map: Graph): number[][] {
  const { nodes } = map;
  return nodes.map((from) => nodes.map((to) => map.weight(from, to) ?? Infinity));
}
