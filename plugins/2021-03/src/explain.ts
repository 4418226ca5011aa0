import { working, type Show } from '@adventkit/core';
import { count, times } from '@adventkit/lib';
import Day from './index.js';

function tally(numbers: string[], column: number): { zeros: number; ones: number } {
  const ones = count(numbers, (bits) => bits[column] === '1');
  return { zeros: numbers.length - ones, ones };
}

function decimal(name: string, bits: string, show: Show): bigint {
  show.note(`The ${name} is ${bits}, or ${BigInt(`0b${bits}`)}.`);
  return BigInt(`0b${bits}`);
}

export const oxygenBit = (zeros: number, ones: number): string => (ones >= zeros ? '1' : '0');
export const scrubberBit = (zeros: number, ones: number): string => (ones >= zeros ? '0' : '1');

export function rating(
  name: string,
  numbers: string[],
  show: Show,
  wanted: (zeros: number, ones: number, column: number) => string,
): bigint {
  for (let column = 0; numbers.length > 1 && column < numbers[0]!.length; column++) {
    const { zeros, ones } = tally(numbers, column);
    const keeps = zeros === 0 ? '1' : ones === 0 ? '0' : wanted(zeros, ones, column);
    numbers = numbers.filter((bits) => bits[column] === keeps);
    show.row({ bit: column + 1, zeros, ones, keeps, left: numbers });
  }
  return decimal(`${name} rating`, numbers[0]!, show);
}

export default working(Day, {
  part1({ numbers, width }, show) {
    const columns = times(width, (column) => ({ bit: column + 1, ...tally(numbers, column) }));
    show.table(columns);
    const gamma = columns.map(({ zeros, ones }) => Number(ones > zeros));
    return (
      decimal('gamma rate', gamma.join(''), show) *
      decimal('epsilon rate', gamma.map((bit) => 1 - bit).join(''), show)
    );
  },
  part2: ({ numbers }, show) =>
    rating('oxygen generator', numbers, show, oxygenBit) * rating('CO2 scrubber', numbers, show, scrubberBit),
});
