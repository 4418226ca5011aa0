// JSAbacusFramework.io: https://adventofcode.com/2015/day/12
// The document is walked with a stack of our own, so any depth is fine. Part 2 passes over each object with a red value.
import { add, refuse, Solution, type Input, type Integer } from '@adventkit/core';

export { generate } from './generate.js';

export default class JSAbacusFramework extends Solution<unknown> {
  static parseOnce = true;

  parse(input: Input): unknown {
    return input.json();
  }

  part1(document: unknown): Integer {
    return total(document);
  }

  part2(document: unknown): Integer {
    return total(document, 'red');
  }
}

function total(document: unknown, ignored?: string): Integer {
  let found: Integer = 0;
  const waiting: unknown[][] = [[document]];
  for (let values = waiting.pop(); values; values = waiting.pop()) {
    for (const value of values) {
      if (typeof value === 'number') {
        if (!Number.isSafeInteger(value)) refuse(`expected whole numbers below 2^53, found ${value}`);
        found = add(found, value);
      } else if (Array.isArray(value)) waiting.push(value);
      else if (typeof value === 'object' && value !== null) {
        const inner: unknown[] = Object.values(value);
        if (!inner.includes(ignored)) waiting.push(inner);
      }
    }
  }
  return found;
}
