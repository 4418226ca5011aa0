import { mistakes } from '@adventkit/core';
import { cubeWrap } from './cube.js';
import { password } from './explain.js';
import Day from './index.js';
import { VOID, walk } from './walk.js';

export default mistakes(Day, [
  {
    name: 'the last number is lost',
    if: 'the path is read as pairs of a number and a turn, so that its last number is left out',
    failsExamples: [2],
    part: 1,
    edit: (text) => text.replace(/\d+\s*$/, ''),
  },
  {
    name: 'turned by a wall',
    if: 'you take the facing of the next face of the cube even when a wall there stops you',
    failsExamples: [1],
    part2: (notes, show) =>
      password(notes, show, cubeWrap(notes.map)!, (map, path, wrap, pose) => {
        const end = walk(map, path, wrap, pose);
        const [steps] = path;
        if (typeof steps !== 'number' || map.cells[end.at + map.steps[end.facing]!] !== VOID) return end;
        const wasStopped = walk(map, [steps - 1], wrap, pose).at === end.at;
        return wasStopped ? { at: end.at, facing: wrap(end.at, end.facing).facing } : end;
      }),
  },
]);
