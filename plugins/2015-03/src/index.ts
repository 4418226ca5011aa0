// Perfectly Spherical Houses in a Vacuum: https://adventofcode.com/2015/day/3
// The Santas take the moves in turn, so each can walk his own share from the start, into one set of houses.
import { Solution, type Input } from '@adventkit/core';
import { DIRECTIONS, facings, move, point, PointSet } from '@adventkit/lib/points';

export { generate } from './generate.js';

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
  const houses = new PointSet([point(0, 0)]);
  for (let santa = 0; santa < santas; santa++) {
    let house = point(0, 0);
    for (let turn = santa; turn < moves.length; turn += santas) {
      house = move(house, DIRECTIONS[moves[turn]!]!);
      houses.add(house);
    }
  }
  return houses.size;
}
