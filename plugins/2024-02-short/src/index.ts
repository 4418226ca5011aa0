// Red-Nosed Reports, the short way: https://adventofcode.com/2024/day/2
import { list, natural, solution } from '@adventkit/core';
import { count, windows } from '@adventkit/lib';

const isSafe = (levels: number[]): boolean =>
  [1, -1].some((way) => windows(levels, 2).every(([a, b]) => [1, 2, 3].includes(way * (b - a))));

export default solution({
  parse: (input) => input.each`${list(natural)}`.map(([levels]) => levels),
  part1: (reports) => count(reports, isSafe),
  part2: (reports) => count(reports, (levels) => levels.some((_, i) => isSafe(levels.toSpliced(i, 1)))),
});
