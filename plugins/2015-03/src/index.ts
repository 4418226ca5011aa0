// Perfectly Spherical Houses in a Vacuum: https://adventofcode.com/2015/day/3
// The Santas take the moves in turn, so each can walk his own share from the start, into one set of houses.
// The houses are numbered row by row in a square that holds the walks, which makes that set a bit for each.
import { Solution, type Input } from '@adventkit/core';
import { BitSet } from '@adventkit/lib/collections';
import { DIRECTIONS, facings } from '@adventkit/lib/points';

export { generate } from './generate.js';

/** Walks that range wider than this are kept in a plain set. */
const MOST_BITS = 2 ** 26;

export default class PerfectlySphericalHousesInAVacuum extends Solution<Uint8Array> {
  static parseOnce = true;

  parse(input: Input): Uint8Array {
    return facings(input);
  }

  part1(moves: Uint8Array): number {
    return countHouses(moves, 1);
  }

  part2(moves: Uint8Array): number {
    return countHouses(moves, 2);
  }
}

function countHouses(moves: Uint8Array, santas: number): number {
  const reach = reachOf(moves, santas);
  const side = 2 * reach + 1;
  const start = reach * side + reach;
  const steps = DIRECTIONS.map(({ x, y }) => y * side + x);
  const houses = side * side <= MOST_BITS ? new BitSet(side * side) : new Set<number>();
  houses.add(start);
  for (let santa = 0; santa < santas; santa++) {
    for (let turn = santa, house = start; turn < moves.length; turn += santas)
      houses.add((house += steps[moves[turn]!]!));
  }
  return houses.size;
}

/** The farthest that any Santa gets from the start, across or down. */
function reachOf(moves: Uint8Array, santas: number): number {
  let reach = 0;
  for (let santa = 0; santa < santas; santa++) {
    for (let turn = santa, x = 0, y = 0; turn < moves.length; turn += santas) {
      x += DIRECTIONS[moves[turn]!]!.x;
      y += DIRECTIONS[moves[turn]!]!.y;
      reach = Math.max(reach, Math.abs(x), Math.abs(y));
    }
  }
  return reach;
}
