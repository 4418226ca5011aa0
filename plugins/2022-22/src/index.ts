// Monkey Map: https://adventofcode.com/2022/day/22
// The parts differ only in where a step off the map leads. Part 2 folds the net, whichever it is: going from face to
// face gives each its directions in space. A step over an edge then lands on the face that looks the way it was going,
// heading away from the face that it left.
//
//   A B     Say that A looks at you. Then B looks to the right, and C down. A step down from B goes the way that C
//   C       looks, so it lands on C, heading away from B's side of the cube: on the map, to the left.
import { either, list, natural, oneOf, refuse, Solution, type Input } from '@adventkit/core';
import type { FlatGrid } from '@adventkit/lib/grid';
import { cubeWrap } from './cube.js';
import { flatWrap, readMap, walk, type Instruction, type Wrap } from './walk.js';

export { generate } from './generate.js';

interface Notes {
  readonly map: FlatGrid;
  readonly path: Instruction[];
}

export default class MonkeyMap extends Solution<Notes> {
  static parseOnce = true;

  parse(input: Input): Notes {
    const [drawing, line] = input.halves('a blank line between the map and the path');
    const [path] = line.read`${list(either(natural, oneOf('L', 'R')), '')}`;
    return { map: readMap(drawing), path };
  }

  part1(notes: Notes): number {
    return password(notes, flatWrap(notes.map));
  }

  part2(notes: Notes): number {
    const wrap = cubeWrap(notes.map);
    return password(
      notes,
      wrap ?? refuse('this map does not fold into a cube. Were the leading spaces lost?'),
    );
  }
}

function password({ map, path }: Notes, wrap: Wrap): number {
  const { at, facing } = walk(map, path, wrap);
  // The puzzle counts facings from the right, and the grid from up.
  return 1000 * (map.y(at) + 1) + 4 * (map.x(at) + 1) + ((facing + 3) % 4);
}
