import { scaled, type Random } from '@adventkit/core';

/** As in real inputs, the gaps are 1 or 3, with at most four gaps of 1 in a row. The first run starts at the outlet. */
export function generate(random: Random, scale: number): string {
  const adapters: number[] = [];
  let jolts = 0;
  while (adapters.length < scaled(95, scale, 7)) {
    if (jolts > 0) adapters.push((jolts += 3));
    for (let run = random.int(jolts === 0 ? 2 : 0, 4); run > 0; run--) adapters.push(++jolts);
  }
  return random.shuffle(adapters).join('\n');
}
