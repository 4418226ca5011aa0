import { working } from '@adventkit/core';
import Day from './index.js';

export default working(Day, {
  part1(steps, show, { insertions }) {
    show.limit(insertions, 100_000, 'insertions');
    const buffer = [0];
    let position = 0;
    for (let value = 1; value <= insertions; value++) {
      position = ((position + steps) % buffer.length) + 1;
      buffer.splice(position, 0, value);
      const near = buffer.slice(Math.max(position - 4, 0), position + 5);
      show.row({
        value,
        position,
        'the buffer round it': near.map((one) => (one === value ? `(${one})` : one)).join(' '),
      });
    }
    return buffer[(position + 1) % buffer.length]!;
  },
  part2(steps, show, { angryInsertions }) {
    show.note('0 never leaves position 0, so no buffer is needed. These values go in at position 1.');
    let afterZero = 0;
    for (let value = 1, position = 0; value <= angryInsertions; value++) {
      position = ((position + steps) % value) + 1;
      if (position === 1) show.row({ value, 'takes the place of': afterZero || undefined });
      if (position === 1) afterZero = value;
    }
    return afterZero;
  },
});
