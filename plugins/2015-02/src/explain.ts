import { working, type Show } from '@adventkit/core';
import { product, sortBy, sum } from '@adventkit/lib';
import Day, { readSides } from './index.js';

type Boxes = ReturnType<typeof readSides>;

const shortestTwo = (sides: number[]): number[] => sortBy(sides).slice(0, 2);

export function paper(boxes: Boxes, show: Show, smallestFace = shortestTwo): number {
  return sum(boxes, (sides) => {
    const [length, width, height] = sides;
    const surface = 2 * (length * width + width * height + height * length);
    const slack = product(smallestFace(sides));
    show.row({ present: sides.join('x'), surface, slack, paper: surface + slack });
    return surface + slack;
  });
}

export function ribbon(boxes: Boxes, show: Show, smallestFace = shortestTwo): number {
  return sum(boxes, (sides) => {
    const [wrap, bow] = [2 * sum(smallestFace(sides)), product(sides)];
    show.row({ present: sides.join('x'), 'shortest way round': wrap, bow, ribbon: wrap + bow });
    return wrap + bow;
  });
}

export default working(Day, {
  parse: (input) => readSides(input),
  part1: (boxes, show) => paper(boxes, show),
  part2: (boxes, show) => ribbon(boxes, show),
});
