// I Was Told There Would Be No Math: https://adventofcode.com/2015/day/2
// With a box's sides in order, the two shortest give both its smallest face and its shortest way round.
import { add, multiply, natural, Solution, type Input, type Integer } from '@adventkit/core';
import { exactSum } from '@adventkit/lib/collections';

export { generate } from './generate.js';

type Box = [short: number, middle: number, long: number];

export default class IWasToldThereWouldBeNoMath extends Solution<Box[]> {
  static parseOnce = true;

  parse(input: Input): Box[] {
    return readSides(input).map(inOrder);
  }

  part1(boxes: Box[]): Integer {
    return exactSum(boxes, ([a, b, c]) => add(multiply(3, multiply(a, b)), multiply(2 * c, add(a, b))));
  }

  part2(boxes: Box[]): Integer {
    return exactSum(boxes, ([a, b, c]) => add(multiply(2, add(a, b)), multiply(multiply(a, b), c)));
  }
}

export function readSides(input: Input): [length: number, width: number, height: number][] {
  return input.each`${natural}x${natural}x${natural}`;
}

function inOrder([a, b, c]: [number, number, number]): Box {
  const low = Math.min(a, b);
  const high = Math.max(a, b);
  return [Math.min(low, c), Math.max(low, Math.min(high, c)), Math.max(high, c)];
}
