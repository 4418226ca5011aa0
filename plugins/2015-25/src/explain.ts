import { working } from '@adventkit/core';
import Day, { FACTOR, FIRST_CODE, MODULUS } from './index.js';

export default working(Day, {
  part1([wantedRow, wantedColumn], show) {
    show.limit(wantedRow + wantedColumn, 10_000, 'rows and columns');
    show.note('These are the first ten codes, and the last few on the way to the one that is wanted.');
    let [row, column, code] = [1, 1, FIRST_CODE];
    for (let number = 1; ; number++) {
      const isNear = row + column === wantedRow + wantedColumn && wantedColumn - column < 5;
      if (number <= 10 || isNear) show.row({ number, row, column, code });
      if (row === wantedRow && column === wantedColumn) return code;
      // Up and to the right, or from the top row to the foot of the next diagonal.
      if (row > 1) [row, column] = [row - 1, column + 1];
      else [row, column] = [column + 1, 1];
      code = (code * FACTOR) % MODULUS;
    }
  },
});
