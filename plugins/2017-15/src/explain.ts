import { working, type DataOf, type Show } from '@adventkit/core';
import Day from './index.js';

const MODULUS = 2_147_483_647;

/** Gives a generator's values one at a time, passing over those that are no multiple of `multiple`. */
function generator(start: number, factor: number, multiple: number): () => number {
  const state = { value: start };
  return () => {
    do {
      // This is the remainder, which `%` is slow to find for a number past 32 bits.
      const product = state.value * factor;
      state.value = (product - Math.floor(product / MODULUS) * MODULUS) | 0;
    } while (state.value % multiple !== 0);
    return state.value;
  };
}

function judge(duel: DataOf<typeof Day>, show: Show, wanted: number, isPicky: boolean): number {
  const [nextA, nextB] = duel.map(({ start, factor, multiple }) =>
    generator(start, factor, isPicky ? multiple : 1),
  );
  show.note('These are the first five pairs, and then those that match.');
  let matches = 0;
  for (let pair = 1; pair <= wanted; pair++) {
    const a = nextA!();
    const b = nextB!();
    const isMatch = (a & 0xffff) === (b & 0xffff);
    if (isMatch) matches++;
    if (isMatch || pair <= 5)
      show.row({ pair, A: a, B: b, 'low 16 bits of A': a & 0xffff, 'of B': b & 0xffff, matches });
  }
  return matches;
}

export default working(Day, {
  part1: (duel, show, { pairs }) => judge(duel, show, pairs, false),
  part2: (duel, show, { pickyPairs }) => judge(duel, show, pickyPairs, true),
});
