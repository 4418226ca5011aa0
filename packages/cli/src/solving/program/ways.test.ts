import { pathElsewhereIn } from './ways.js';

test.each([
  ['/home/nobody/aoc/day7.txt', true],
  ['/tmp/an-input-that-is-gone.txt', true],
  ['/day7/input.txt', false],
  ['/home/nobody/aoc/example.txt', false],
])('whether %s is the input’s place on another machine: %s', (path, isPlace) => {
  const code = { root: '', file: 'day7.py', text: `open("${path}")` };
  expect(pathElsewhereIn({ puzzle: { year: 2019, day: 7 }, program: { root: '' }, code })).toBe(
    isPlace ? path : undefined,
  );
});
