import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';

const OPENERS = '([{<';
const CLOSERS = ')]}>';
const DEEPEST = 15;

/**
 * Every line is corrupt or incomplete, and an odd number are incomplete. The first chunk never closes, a corrupt line
 * may go wrong twice, and completion scores differ in length and can pass 32 bits.
 */
export function generate(random: Random, scale: number): string {
  const length = scaled(100, Math.sqrt(Math.min(scale, 1)), 12);
  const line = (faults: number): string => drawLine(random, random.int(length - 5, length + 10), faults);
  const incomplete = times(2 * scaled(26, scale, 2) + 1, () => line(0));
  const corrupt = times(scaled(50, scale, 3), () => line(random.pick([1, 1, 2])));
  return random.shuffle([...incomplete, ...corrupt]).join('\n');
}

function drawLine(random: Random, length: number, faults: number): string {
  const open: number[] = [];
  let line = '';
  let faultsLeft = faults;
  while (line.length < length || faultsLeft > 0) {
    if (open.length < 2 || (open.length < DEEPEST && random.chance(0.6))) {
      open.push(random.int(0, 3));
      line += OPENERS[open.at(-1)!];
    } else {
      const isWrong = faultsLeft > 0 && random.chance(line.length / length / 2);
      line += CLOSERS[(open.pop()! + (isWrong ? random.int(1, 3) : 0)) % 4];
      if (isWrong) faultsLeft--;
    }
  }
  return line;
}
