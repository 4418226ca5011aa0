import { working, type Show } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Day from './index.js';
import { NAMES } from './names.js';

export function numerals(line: string): number[] {
  return [...line].filter((character) => /\d/.test(character)).map(Number);
}

/** Every position is tried, so two names may share a letter. */
function numeralsAndNames(line: string): number[] {
  return [...line].flatMap((character, at) => {
    const named = NAMES.findIndex((name) => line.startsWith(name, at));
    return named >= 0 ? [named + 1] : numerals(character);
  });
}

export function calibrate(lines: string[], show: Show, read: (line: string) => number[]): number {
  return sum(lines, (line) => {
    const digits = read(line);
    const value = 10 * digits[0]! + digits.at(-1)!;
    show.row({ line, digits, value });
    return value;
  });
}

export default working(Day, {
  part1: (lines, show) => calibrate(lines, show, numerals),
  part2: (lines, show) => calibrate(lines, show, numeralsAndNames),
});
