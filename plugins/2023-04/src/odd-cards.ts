import type { Input } from '@adventkit/core';

/** Warns of a card with fewer numbers than all the others, as one that was cut short has, and of one with more. */
export function warnOfOddCards(input: Input): void {
  const sizes = input.records().map(({ text }) => text.match(/\d+/g)!.length);
  const sorted = sizes.toSorted((a, b) => a - b);
  const [fewest, most] = [sorted[0]!, sorted.at(-1)!];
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
