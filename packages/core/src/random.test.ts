import { Random } from './random.js';

test('a range that fits 32 bits keeps its sequence', () => {
  expect(new Random(7).int(1, 1000)).toBe(138);
});

test.each([2 ** 40, Number.MAX_SAFE_INTEGER])('a range of ±%d has no holes', (max) => {
  const random = new Random(1);
  const values = Array.from({ length: 400 }, () => random.int(-max, max));
  expect(new Set(values.map((value) => Math.abs(value % 16))).size).toBe(16);
  expect(values.every((value) => Number.isSafeInteger(value) && Math.abs(value) <= max)).toBe(true);
});

test('samples and names have no repeats', () => {
  const random = new Random(1);
  expect(random.sample('abcde', 5).sort()).toEqual([...'abcde']);
  expect(random.names(3, 2, 'ab', ['aa']).sort()).toEqual(['ab', 'ba', 'bb']);
  expect(random.names(5, 2, 'ab').map((name) => name.length)).toEqual([3, 3, 3, 3, 3]);
});
