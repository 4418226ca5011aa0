import { working, type DataOf, type Integer, type Show } from '@adventkit/core';
import { exactSum } from '@adventkit/lib';
import Day from './index.js';

function grandTotal(problems: DataOf<typeof Day>, show: Show, isByColumns: boolean): Integer {
  return exactSum(problems, ({ combine, across, down }, index) => {
    const numbers = isByColumns ? down.toReversed() : across;
    const result = combine(numbers);
    show.row({ problem: index + 1, reads: numbers.join(combine === exactSum ? ' + ' : ' * '), result });
    return result;
  });
}

export default working(Day, {
  part1: (problems, show) => grandTotal(problems, show, false),
  part2: (problems, show) => grandTotal(problems, show, true),
});
