// Tuning Trouble: https://adventofcode.com/2022/day/6
// A run of different letters starts again just after the last copy of a letter that repeats, so one pass finds it.
import { letters, Solution, type Input } from '@adventkit/core';

export { generate } from './generate.js';

interface Signal {
  readonly input: Input;
  readonly stream: string;
}

export default class TuningTrouble extends Solution<Signal> {
  static parseOnce = true;

  parse(input: Input): Signal {
    const [stream] = input.read`${letters}`;
    return { input, stream };
  }

  part1(signal: Signal): number {
    return markerEnd(signal, 4);
  }

  part2(signal: Signal): number {
    return markerEnd(signal, 14);
  }
}

function markerEnd({ input, stream }: Signal, length: number): number {
  const lastSeen = new Int32Array(128);
  let start = 0;
  for (let end = 1; end <= stream.length; end++) {
    const letter = stream.charCodeAt(end - 1);
    start = Math.max(start, lastSeen[letter]!);
    lastSeen[letter] = end;
    if (end - start === length) return end;
  }
  return input.fail(`there are never ${length} different letters in a row. Was the input cut short?`);
}
