import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';
import { COMPOUNDS, fitsExactly, fitsRanges, type Memory } from './readings.js';

/** Each part has one aunt of its own. Three things are known of every aunt, and the others often miss by only one. */
export function generate(random: Random, scale: number): string {
  const aunt = (isExact: boolean, isInRange: boolean): Memory[] => {
    for (;;) {
      const memories = random.sample(COMPOUNDS, 3).map((compound) => {
        const choices = range(11).map((amount): Memory => [compound, amount]);
        return random.pick(
          random.chance(0.5) ? choices : choices.filter(random.pick([fitsExactly, fitsRanges])),
        );
      });
      if (memories.every(fitsExactly) === isExact && memories.every(fitsRanges) === isInRange)
        return memories;
    }
  };
  const aunts = [
    aunt(true, false),
    aunt(false, true),
    ...times(scaled(498, scale, 3), () => aunt(false, false)),
  ];
  return random
    .shuffle(aunts)
    .map((memories, at) => `Sue ${at + 1}: ${memories.map((memory) => memory.join(': ')).join(', ')}`)
    .join('\n');
}
