import { mistakes } from '@adventkit/core';
import { count } from '@adventkit/lib';
import Working, { cures, faultOf } from './explain.js';

/** The safe reports, for a dampener that tries only some of the levels. */
function dampened(reports: number[][], isTried: (index: number, levels: number[]) => boolean): number {
  return count(
    reports,
    (levels) => !faultOf(levels) || cures(levels).some((index) => isTried(index, levels)),
  );
}

/** The index of the later level of the first bad step, when the first step has set the direction. */
function firstBad(levels: number[]): number {
  return levels.findIndex((_, index) => faultOf(levels.slice(0, index + 1)));
}

export default mistakes(Working, [
  {
    name: 'the first level is never dropped',
    if: 'the dampener never removes the first level of a report',
    part2: (reports) => dampened(reports, (index) => index > 0),
  },
  {
    name: 'the last level is never dropped',
    if: 'the dampener never removes the last level of a report',
    part2: (reports) => dampened(reports, (index, levels) => index < levels.length - 1),
  },
  {
    name: 'only the later level of a bad step',
    if: 'the dampener tries only the level at which the report first goes wrong',
    part2: (reports) => dampened(reports, (index, levels) => index === firstBad(levels)),
  },
  {
    name: 'the first step sets the direction',
    if: 'the dampener tries only the two levels of the first bad step, though a first level that sets the wrong direction can be to blame',
    part2: (reports) => dampened(reports, (index, levels) => [0, 1].includes(firstBad(levels) - index)),
  },
  {
    name: 'removed by value',
    if: 'a level is removed by its value, so that the first of two equal levels always goes',
    part2: (reports) => dampened(reports, (index, levels) => levels.indexOf(levels[index]!) === index),
  },
]);
