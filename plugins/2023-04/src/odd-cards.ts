import type { Input } from '@adventkit/core';

/** Warns of a card with fewer numbers than all the others, as one that was cut short has, and of one with more. */
export function warnOfOddCards(input: Input, sizes: number[]): void {
  let fewest = sizes[0]!;
  let most = fewest;
  for (const size of sizes) {
    fewest = Math.min(fewest, size);
    most = Math.max(most, size);
  }
  if (fewest === most) return;
  for (const [size, than] of [
    [fewest, 'fewer'],
    [most, 'more'],
  ] as const) {
    const card = sizes.indexOf(size);
    if (card !== sizes.lastIndexOf(size)) continue;
    input.record(card).warn(`this card has ${than} numbers than all the others. Was it copied whole?`);
  }
}
