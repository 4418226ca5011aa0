import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const MARKS = "!@#$%^&*[]{}<>?/+-~:;' ";
const DECOYS = ['who()', 'what()', 'when()', 'where()', 'why()', 'how()', 'from()', 'select()'];

/**
 * Numbers have up to three digits, and no instruction spans lines. There are broken instructions and switches
 * that repeat, and the first line ends switched off.
 */
export function generate(random: Random, scale: number): string {
  const lineCount = scaled(6, Math.sqrt(scale), 2);
  const perLine = Math.ceil(scaled(720, scale, 6) / lineCount);
  const number = (): number => random.int(1, random.pick([9, 99, 999, 999, 999]));
  const mul = (): string => `mul(${number()},${number()})`;
  const noise = (): string => {
    if (random.chance(0.06)) return mul().slice(0, -1) + random.pick(MARKS);
    if (random.chance(0.06)) return `${random.pick(DECOYS).slice(0, -1)}${number()},${number()})`;
    return random.chance(0.3) ? random.pick([...DECOYS, 'mul', 'mul(']) : random.pick(MARKS);
  };
  const toggle = (): string =>
    random.chance(Math.max(0.1, 1 / perLine)) ? random.pick(['do()', "don't()"]) : '';
  const piece = (): string => times(random.int(0, scale < 0.05 ? 2 : 9), noise).join('') + mul() + toggle();
  return times(
    lineCount,
    (line) => times(perLine, piece).join('').trim() + (line === 0 ? "don't()" : ''),
  ).join('\n');
}
