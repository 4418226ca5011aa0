import { mistakes } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import { bestPlan } from './explain.js';
import Day from './index.js';

/** Once a geode or an obsidian robot can be paid for, nothing cheaper is built, and nothing is saved for. */
function dearestFirst(waits: number[]): number[] {
  return [3, 2, 1, 0].filter((kind) =>
    [3, 2].every((dear) => dear === kind || waits[kind]! < waits[dear]! + Number(kind > dear)),
  );
}

export default mistakes(Day, [
  {
    name: 'never saves up',
    if: 'a geode robot, or else an obsidian robot, is always built as soon as it can be paid for',
    part1: (blueprints) =>
      sum(blueprints, (blueprint) => blueprint.id * bestPlan(blueprint, 24, dearestFirst).geodes),
  },
]);
