import type { Part } from '@adventkit/core/host';
import { readOutput } from './output.js';

const HI = '#..#.###.\n#..#..#..\n####..#..\n#..#..#..\n#..#..#..\n#..#.###.';

function read(stdout: string, models: Partial<Record<Part, string>> = { 1: '5', 2: '6' }, partCount = 2) {
  const wanted = new Map(Object.entries(models).map(([part, answer]) => [Number(part) as Part, answer]));
  const reading = readOutput(stdout, wanted, partCount);
  return reading && [1, 2].map((part) => reading.answers.get(part as Part)?.answer);
}

test.each([
  'Part 1: 35\nPart 2: 46\n',
  'debug 7\r\np2 = 46\r\np1 = 35\r\nbye\r\n',
  'p1=35 p2=46',
  'Day 3, part one: the sum is 35.\nDay 3, part two: the sum is 46.',
  '\x1b[1mPart 1\x1b[0m: \x1b[32m35\x1b[0m (1.2 ms)\nPart 2: 46 [took 3s]',
  'Part 1: 35\nPart 1 took 12 ms\nPart 2: 46\nPart 2 time: 0.5',
  '--- Part 1 ---\n35\n\n--- Part 2 ---\n46',
  "{'part_a': 35, 'part_b': 46}",
  'working\n35\n46\n',
  '35.0\n46n\nElapsed: 3 ms',
  '(35, 46)',
])('%j has both answers', (stdout) => {
  expect(read(stdout)).toEqual(['35', '46']);
});

test('one line is part 1, or the part that is wanted, or a last day’s', () => {
  expect(read('35')).toEqual(['35', undefined]);
  expect(read('46', { 2: '6' })).toEqual([undefined, '46']);
  expect(read('35\n46', { 2: '6' })).toEqual([undefined, '46']);
  expect(read('7\n1=-0', { 1: '2=0' }, 1)).toEqual(['1=-0', undefined]);
});

test('an answer may be a list, a code or a picture', () => {
  expect(read('Part 1: 4,6,3\nPart 2: 0123', { 1: '1,2', 2: '0999' })).toEqual(['4,6,3', '0123']);
  expect(read('Part 1: 1,234,567\nPart 2: -3')).toEqual(['1234567', '-3']);
  for (const stdout of [`Part 1: 35\nPart 2:\n${HI}`, `35\n${HI}`])
    expect(read(stdout, { 1: '5', 2: 'AB' })).toEqual(['35', 'HI']);
});

test.each(['', 'done', '35\nDone!', 'Part 1: None', 'Part 1: 35\nPart 2: 1e+21', 'Part 1: 3.5'])(
  '%j cannot be read',
  (stdout) => {
    expect(read(stdout)).toBeUndefined();
  },
);
