// Memory Maneuver: https://adventofcode.com/2018/day/8
// One pass answers both parts, with no tree. Open nodes wait on one stack, and the values of their finished children
// on another, so any depth will do.
import { add, Solution, type Input, type Integer } from '@adventkit/core';

export { generate } from './generate.js';

interface Licence {
  readonly metadata: Integer;
  readonly value: Integer;
}

export default class MemoryManeuver extends Solution<Licence> {
  static parseOnce = true;

  parse(input: Input): Licence {
    const numbers = input.ints();
    const sign = input.text.indexOf('-');
    if (sign >= 0) input.slice(sign).fail('a number cannot be negative');
    const cutShort = (): never =>
      input.slice(input.text.length).fail('a node is unfinished. Was the input cut short?');

    const open: { children: number; entries: number; firstChild: number }[] = [];
    const values: Integer[] = [];
    let [at, finished] = [0, 0];
    let metadata: Integer = 0;
    do {
      let node = open.at(-1);
      if (!node || finished < node.firstChild + node.children) {
        node = {
          children: numbers[at++] ?? cutShort(),
          entries: numbers[at++] ?? cutShort(),
          firstChild: finished,
        };
        open.push(node);
        if (node.children > 0) continue;
      }
      let value: Integer = 0;
      for (let left = node.entries; left > 0; left--) {
        const entry = numbers[at++] ?? cutShort();
        metadata = add(metadata, entry);
        if (node.children === 0) value = add(value, entry);
        else if (entry >= 1 && entry <= node.children)
          value = add(value, values[node.firstChild + entry - 1]!);
      }
      open.pop();
      values[node.firstChild] = value;
      finished = node.firstChild + 1;
    } while (open.length > 0);
    if (at < numbers.length) input.matchAll(/\d+/)[at]![0].fail('the tree has ended before this number');
    return { metadata, value: values[0]! };
  }

  part1({ metadata }: Licence): Integer {
    return metadata;
  }

  part2({ value }: Licence): Integer {
    return value;
  }
}
