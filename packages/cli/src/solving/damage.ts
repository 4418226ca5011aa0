import type { Source } from '@adventkit/core/host';

/** A text this short may repeat by chance. */
const SHORTEST_COPY = 5;
const MOST_COPIES = 4;

/** What looks wrong with any day's input, though it may well be solved. */
export function damageIn({ bytes }: Source): string[] {
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let copies = 2; copies <= MOST_COPIES; copies++) {
    for (const gap of ['', '\n', '\n\n', '\n\n\n']) {
      const period = (text.length + gap.length) / copies;
      const length = period - gap.length;
      if (!Number.isInteger(period) || length < SHORTEST_COPY) continue;
      const isRepeated =
        text.toString('latin1', length, period) === gap &&
        text.subarray(period).equals(text.subarray(0, -period));
      // A text that repeats at every step, such as a column of zeros, was not made by pasting.
      if (isRepeated && text.indexOf(text.subarray(0, length), 1) === period) {
        return [
          `the input is the same text ${copies === 2 ? 'twice' : `${copies} times`}. Was it pasted more than once?`,
        ];
      }
    }
  }
  return [];
}
