// Seating System: https://adventofcode.com/2020/day/11
// Every seat starts empty, so all that are not yet settled fill and empty in step. One that has too few unsettled
// neighbours to be crowded stays taken for good, and then its neighbours stay empty for good. So the room settles from
// its corners, wave by wave, and each seat is visited once.
//
// With adjacent seats, where ? is a seat that is not yet settled:
//
//   ? ? ? ? ?      # L ? L #      # L # L #
//   ? ? ? ? ?      L L ? L L      L L L L L
//   ? ? ? ? ?  ->  ? ? ? ? ?  ->  # L ? L #  and last the middle seat, which has no neighbour left to crowd it.
//   ? ? ? ? ?      L L ? L L      L L L L L
//   ? ? ? ? ?      # L ? L #      # L # L #
import { Solution, type Input } from '@adventkit/core';
import { FlatGrid } from '@adventkit/lib/grid';
import { ADJACENT, IN_SIGHT, settle, type Manners } from './settle.js';

export { generate } from './generate.js';

export default class SeatingSystem extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    return FlatGrid.read(input, 'L.');
  }

  part1(room: FlatGrid): number {
    return countTaken(room, ADJACENT);
  }

  part2(room: FlatGrid): number {
    return countTaken(room, IN_SIGHT);
  }
}

function countTaken(room: FlatGrid, manners: Manners): number {
  const { taken, restless } = settle(room, manners);
  return restless.length === 0 ? taken : room.fail(restless[0]!, 'this seat fills and empties for ever');
}
