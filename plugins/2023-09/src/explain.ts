import { add, working, type Integer, type Show } from '@adventkit/core';
import { exactSum, windows } from '@adventkit/lib';
import Day from './index.js';

/** The history and its rows of differences, down to one of zeros. */
function rowsOf(history: Integer[], isDone: (row: Integer[]) => boolean): Integer[][] {
  if (history.length === 0 || isDone(history)) return [];
  return [
    history,
    ...rowsOf(
      windows(history, 2).map(([a, b]) => add(b, -a)),
      isDone,
    ),
  ];
}

const isAllZero = (row: Integer[]): boolean => row.every((value) => Number(value) === 0);

export function sumOfNext(histories: number[][], show: Show, isDone = isAllZero): Integer {
  return exactSum(histories, (history, index) => {
    const lasts = rowsOf(history, isDone).map((row) => row.at(-1)!);
    show.row({
      line: index + 1,
      'next value': exactSum(lasts),
      'the last of each row of differences': lasts,
    });
    return exactSum(lasts);
  });
}

export function sumOfPrevious(histories: number[][], show: Show, isDone = isAllZero): Integer {
  return exactSum(histories, (history, index) => {
    const firsts = rowsOf(history, isDone).map((row) => row[0]!);
    const previous = firsts.reduceRight((below, first) => add(first, -below), 0);
    show.row({ line: index + 1, 'value before': previous, 'the first of each row of differences': firsts });
    return previous;
  });
}

export default working(Day, {
  part1: ({ histories }, show) => sumOfNext(histories, show),
  part2: ({ histories }, show) => sumOfPrevious(histories, show),
});
