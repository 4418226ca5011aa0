import { working, type Show } from '@adventkit/core';
import Day from './index.js';

const SHOWN = 60;

/** Each run of one digit becomes its length and then that digit, so the sequence at most doubles. */
function lookAndSay(digits: Uint8Array): Uint8Array {
  const said = new Uint8Array(2 * digits.length);
  let length = 0;
  for (let start = 0, end = 0; start < digits.length; start = end) {
    while (end < digits.length && digits[end] === digits[start]) end++;
    if (end - start >= 10) said[length++] = Math.floor((end - start) / 10);
    said[length++] = (end - start) % 10;
    said[length++] = digits[start]!;
  }
  return said.subarray(0, length);
}

function lengthAfter(start: string, show: Show, rounds: number): number {
  show.limit(rounds, 50, 'rounds');
  show.limit(start.length, 20, 'digits');
  let digits: Uint8Array = Uint8Array.from(start, Number);
  for (let round = 1; round <= rounds; round++) {
    digits = lookAndSay(digits);
    const sequence = digits.slice(0, SHOWN).join('') + (digits.length > SHOWN ? '…' : '');
    show.row({ round, length: digits.length, sequence });
  }
  return digits.length;
}

export default working(Day, {
  part1: ({ digits }, show, { rounds1 }) => lengthAfter(digits, show, rounds1),
  part2: ({ digits }, show, { rounds2 }) => lengthAfter(digits, show, rounds2),
});
