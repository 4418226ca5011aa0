import { scaled, type Random } from '@adventkit/core';
import { max, times } from '@adventkit/lib/collections';

interface Program {
  weight: number;
  total: number;
  readonly above: Program[];
}

/**
 * The wrong program is too heavy or too light, holds others, and is at least two discs up. Every disc below it holds
 * three or more, so the odd one out is plain. Other discs may hold two, and none holds one.
 */
export function generate(random: Random, scale: number): string {
  const programs: Program[] = [];
  // `climb` is how many discs up the wrong program is, or below 0 if it is elsewhere.
  const build = (size: number, climb: number): Program => {
    const count = size < 3 && climb < 0 ? 0 : random.int(climb > 0 ? 3 : 2, size > 12 ? 7 : 3);
    const above = times(count, (i) => build((size - 1) / count, i === 0 ? climb - 1 : -1));
    const share = count === 0 ? 0 : max(above, ({ total }) => total);
    for (const held of above) held.weight += share - held.total;
    const weight = random.int(10, 99);
    const error = climb === 0 ? random.pick([-1, 1]) * random.int(1, 9) : 0;
    programs.push({ weight: weight + error, total: weight + count * share, above });
    return programs.at(-1)!;
  };
  build(scaled(1100, scale, 4), scale < 0.1 ? 2 : random.int(2, 3));

  const names = new Set<string>();
  while (names.size < programs.length) names.add(random.text(random.int(4, 7)));
  const nameOf = new Map([...names].map((name, i) => [programs[i]!, name]));
  const lines = programs.map((program) => {
    const held = random.shuffle(program.above).map((other) => nameOf.get(other));
    return `${nameOf.get(program)} (${program.weight})${held.length > 0 ? ` -> ${held.join(', ')}` : ''}`;
  });
  return random.shuffle(lines).join('\n');
}
