// Lens Library: https://adventofcode.com/2023/day/15
// A Map keeps its keys in the order of their arrival, and a new value keeps its key's place, just as a box does.
// So one Map holds every lens, and the boxes matter only at the end, to count the slots.
import { Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { hash } from './hash.js';

export { generate } from './generate.js';

const STEP = /^[a-z]+(?:-|=\d)$/;

export default class LensLibrary extends Solution<string[]> {
  static parseOnce = true;

  parse(input: Input): string[] {
    // The puzzle ignores newlines, even within a step, which a typed pattern cannot do.
    const pieces = input.textLines().join('').split(',');
    return pieces.map((piece, i) => {
      const step = piece.trim();
      return STEP.test(step)
        ? step
        : input.split(',')[i]!.trim().fail('expected a step such as "ab=1" or "ab-"');
    });
  }

  part1(steps: string[]): number {
    return sum(steps, hash);
  }

  part2(steps: string[]): number {
    const lenses = new Map<number | string, string>();
    for (const text of steps) {
      if (text[text.length - 1] === '-') lenses.delete(keyOf(text, text.length - 1));
      else lenses.set(keyOf(text, text.length - 2), text);
    }
    const slots = new Int32Array(256);
    return sum(lenses.values(), (text) => {
      const box = hash(text.slice(0, -2));
      return (box + 1) * ++slots[box]! * Number(text[text.length - 1]);
    });
  }
}

/** A real label has at most six letters, which make a small number, and a Map finds that faster than a string. */
function keyOf(text: string, length: number): number | string {
  if (length > 6) return text.slice(0, length);
  // Each letter takes five bits, from 1 for a: "cm" is 3 × 32 + 13.
  let key = 0;
  for (let at = 0; at < length; at++) key = (key << 5) | (text.charCodeAt(at) & 31);
  return key;
}
