import { working, type Integer, type Show } from '@adventkit/core';
import { exactProduct, exactSum, Grid, point, PointSet, range, type Point } from '@adventkit/lib';
import Day from './index.js';

/** A number, where it starts, and the places of the symbols that touch it. */
export interface Label {
  readonly value: bigint;
  readonly at: Point;
  readonly symbols: PointSet;
}

export function labelsOf(schematic: Grid, number = /\d+/g): Label[] {
  return schematic.rows().flatMap((row, y) =>
    [...row.join('').matchAll(number)].map(({ 0: digits, index }) => {
      const around = range(index, index + digits.length).flatMap((x) => schematic.surrounding(point(x, y)));
      const symbols = new PointSet(around.filter((place) => /[^\d.]/.test(schematic.at(place)!)));
      return { value: BigInt(digits), at: point(index, y), symbols };
    }),
  );
}

export function partNumbers(schematic: Grid, show: Show, labels = labelsOf(schematic)): Integer {
  return exactSum(labels, ({ value, at, symbols }) => {
    show.row({
      number: value,
      at,
      touches: [...symbols].map((place) => schematic.at(place)),
      'is a part number': symbols.size > 0,
    });
    return symbols.size > 0 ? value : 0;
  });
}

export function gearRatios(schematic: Grid, show: Show, labels = labelsOf(schematic)): Integer {
  return exactSum(schematic.findAll('*'), (star) => {
    const numbers = labels.filter(({ symbols }) => symbols.has(star)).map(({ value }) => value);
    const ratio = numbers.length === 2 ? exactProduct(numbers) : undefined;
    show.row({ star, touches: numbers, 'gear ratio': ratio });
    return ratio ?? 0;
  });
}

export default working(Day, {
  parse: (input) => Grid.read(input),
  part1: (schematic, show) => partNumbers(schematic, show),
  part2: (schematic, show) => gearRatios(schematic, show),
});
