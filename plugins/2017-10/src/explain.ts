import { working, type Show } from '@adventkit/core';
import { chunks, range } from '@adventkit/lib';
import Day from './index.js';

/** Shows the list after each length if there is one round, and otherwise after each round. */
function tie(lengths: number[], show: Show, marks: number, rounds: number): number[] {
  let list = range(marks);
  for (let round = 1, position = 0, skip = 0; round <= rounds; round++) {
    for (const length of lengths) {
      const before = list;
      list = [...before];
      for (let step = 0; step < length; step++)
        list[(position + step) % marks] = before[(position + length - 1 - step) % marks]!;
      position = (position + length + skip++) % marks;
      if (rounds === 1)
        show.row({ 'after length': length, position, skip, 'the list starts': list.slice(0, 12) });
    }
    if (rounds > 1 && (round <= 3 || round === rounds))
      show.row({ 'after round': round, position, skip, 'the list starts': list.slice(0, 12) });
  }
  return list;
}

export function denseHash(text: string, show: Show, digits = 2): string {
  const lengths = [...[...text].map((character) => character.charCodeAt(0)), 17, 31, 73, 47, 23];
  show.row({ lengths });
  const blocks = chunks(tie(lengths, show, 256, 64), 16).map((block) => {
    const xor = block.reduce((a, b) => a ^ b);
    return { block: block.join(' '), xor, hex: xor.toString(16).padStart(digits, '0') };
  });
  show.table(blocks);
  return blocks.map(({ hex }) => hex).join('');
}

export default working(Day, {
  part1: (line, show, { marks }) => {
    const list = tie(line.numbers(), show, marks, 1);
    return list[0]! * list[1 % marks]!;
  },
  part2: (line, show) => denseHash(line.text, show),
});
