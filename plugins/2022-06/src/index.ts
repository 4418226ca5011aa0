// Tuning Trouble: https://adventofcode.com/2022/day/6
// A run of different letters starts again just after the last copy of a letter that repeats, so one pass finds it.
import { letters, refuse, Solution, type Input } from '@adventkit/core';

export { generate } from './generate.js';

export default class TuningTrouble extends Solution<string> {
  static parseOnce = true;

  parse(input: Input): string {
    const [stream] = input.read`${letters}`;
    return stream;
  }

  part1(stream: string): number {
    return markerEnd(stream, 4);
  }

  part2(stream: string): number {
    return markerEnd(stream, 14);
  }
}

function markerEnd(stream: string, length: number): number {
  const lastSeen = new Int32Array(128);
  let start = 0;
  for (let end = 1; end <= stream.length; end++) {
    const letter = stream.charCodeAt(end - 1);
    start = Math.max(start, lastSeen[letter]!);
    lastSeen[letter] = end;
    if (end - start === length) return end;
  }
  return refuse(`there are never ${length} different letters in a row. Was the input cut short?`);
}
