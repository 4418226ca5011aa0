// Lens Library: https://adventofcode.com/2023/day/15
// A Map keeps its keys in the order of their arrival, and a new value keeps its key's place, just as a box does.
// So one Map holds every lens, and the boxes matter only at the end, to count the slots.
import { chars, list, Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { hash } from './hash.js';

export { generate } from './generate.js';

const SHAPE = /^[a-z]+(?:-|=\d)$/;
const step = chars('abcdefghijklmnopqrstuvwxyz0123456789=-', 'a step').where(
  (text) => SHAPE.test(text),
  'a step such as "ab=1" or "ab-"',
);

export default class LensLibrary extends Solution<string[]> {
  static parseOnce = true;

  parse(input: Input): string[] {
    return input.read`${list(step, ',')}`[0];
  }

  part1(steps: string[]): number {
    return sum(steps, hash);
  }

  part2(steps: string[]): number {
    const lenses = new Map<string, number>();
    for (const text of steps) {
      const last = text[text.length - 1];
      if (last === '-') lenses.delete(text.slice(0, -1));
      else lenses.set(text.slice(0, -2), Number(last));
    }
    const slots = new Int32Array(256);
    return sum(lenses, ([label, focalLength]) => {
      const box = hash(label);
      return (box + 1) * ++slots[box]! * focalLength;
    });
  }
}
