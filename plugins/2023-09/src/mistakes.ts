import { mistakes, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib';
import Working, { sumOfNext, sumOfPrevious } from './explain.js';

const sumsToZero = (row: Integer[]): boolean => Number(exactSum(row)) === 0;
const endsInZero = (row: Integer[]): boolean => Number(row.at(-1)) === 0;
const unsigned = (histories: number[][]): number[][] =>
  histories.map((history) => history.map((value) => Math.abs(value)));

export default mistakes(Working, [
  {
    name: 'a row that only sums to zero',
    if: 'the differences stop at a row whose sum is 0, though not all of its values are',
    part1: ({ histories }, show) => sumOfNext(histories, show, sumsToZero),
    part2: ({ histories }, show) => sumOfPrevious(histories, show, sumsToZero),
  },
  {
    name: 'a row that only ends in zero',
    if: 'the differences stop at a row whose last value is 0, though not all of its values are',
    part1: ({ histories }, show) => sumOfNext(histories, show, endsInZero),
    part2: ({ histories }, show) => sumOfPrevious(histories, show, endsInZero),
  },
  {
    name: 'lost signs',
    if: 'minus signs are not read',
    part1: ({ histories }, show) => sumOfNext(unsigned(histories), show),
    part2: ({ histories }, show) => sumOfPrevious(unsigned(histories), show),
  },
]);
