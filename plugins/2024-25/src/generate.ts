import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

/** As many locks as keys, all different. The first lock has one key that fits exactly, and one that just fails. */
export function generate(random: Random, scale: number): string {
  const count = Math.min(scaled(250, scale, 3), 5000);
  const shape = (): string => random.text(5, '012345');
  const exact = random.text(5, '01234');
  const column = random.int(0, 4);
  const tooHigh = [...exact].map((level, x) => Number(level) + Number(x === column)).join('');

  const [locks, keys] = [new Set([exact]), new Set([exact, tooHigh])];
  for (const shapes of [locks, keys]) while (shapes.size < count) shapes.add(shape());
  const schematics = [
    ...Array.from(locks, (levels) => drawing(levels, '#', '.')),
    ...Array.from(keys, (levels) => drawing(levels, '.', '#')),
  ];
  return random.shuffle(schematics).join('\n\n');
}

function drawing(levels: string, upper: string, lower: string): string {
  const row = (y: number): string =>
    Array.from(levels, (level) => (6 - y > Number(level) ? upper : lower)).join('');
  return times(7, row).join('\n');
}
