// Amphipod: https://adventofcode.com/2021/day/23
// An amphipod that must move goes out to the hallway once and home once; a direct move is one that stops on its way.
// So the only choices are who leaves next and where it waits, and the only cost that varies is the detour to that
// stop. Going home as soon as possible costs nothing more and only clears the way. Dijkstra's search over those
// choices, on the detours alone, finds the least energy, or shows that there is no way.
import { pattern, refuse, Solution, token, type Input } from '@adventkit/core';
import { count, transpose } from '@adventkit/lib/collections';
import { KINDS, leastEnergy, unfold, type Rooms } from './burrow.js';

export { generate } from './generate.js';

export default class Amphipod extends Solution<Rooms> {
  static parseOnce = true;

  parse(input: Input): Rooms {
    const pod = token(/[A-D]/, 'an amphipod from A to D').map((letter) => KINDS.indexOf(letter));
    const row = pattern`#${pod}#${pod}#${pod}#${pod}#`;
    const rows = input.read`#############\n#...........#\n##${row}##\n${row}\n#########`;
    [...KINDS].forEach((letter, kind) => {
      const found = count(rows.flat(), (other) => other === kind);
      if (found !== 2) input.record(2).fail(`expected two amphipods of type ${letter}, found ${found}`);
    });
    return transpose(rows);
  }

  part1(rooms: Rooms): number {
    return leastEnergy(rooms) ?? refuse('these amphipods cannot be organised');
  }

  part2(rooms: Rooms): number {
    return (
      leastEnergy(unfold(rooms)) ?? refuse('these amphipods cannot be organised once the diagram is unfolded')
    );
  }
}
