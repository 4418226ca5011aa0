import fc from 'fast-check';
import { range, sum } from '../collections/index.js';
import { cartesian, combinations, pairs, permutations, sequences, splits, subsets } from './index.js';

fc.configureGlobal({ seed: 1, numRuns: 60 });
const every = (lists) =>
  lists.reduce((all, list) => all.flatMap((row) => list.map((x) => [...row, x])), [[]]);
const words = (n, length) => every(Array(length).fill(range(n)));
const rising = (n, length) =>
  words(n, length).filter((word) => word.every((x, i) => i === 0 || word[i - 1] < x));

test('each arrangement is a filter of all sequences of places', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(3), { maxLength: 5 }), fc.nat(4), (items, k) => {
      const n = items.length;
      const pick = (rows) => rows.map((row) => row.map((place) => items[place]));
      expect([...sequences(items.values(), k)]).toEqual(pick(words(n, k)));
      expect([...pairs(items)]).toEqual(pick(rising(n, 2)));
      expect([...combinations(items, k)]).toEqual(pick(rising(n, k)));
      expect([...subsets(items.values())]).toEqual(pick(range(n + 1).flatMap((size) => rising(n, size))));
      expect([...permutations(items)]).toEqual(pick(words(n, n).filter((word) => new Set(word).size === n)));
      expect([...splits(n, k + 1)]).toEqual(words(n + 1, k + 1).filter((word) => sum(word) === n));
    }),
  );
});

test('a cartesian product is nested loops', () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.nat(), { maxLength: 3 }), { maxLength: 4 }), (lists) => {
      expect([...cartesian(...lists)]).toEqual(every(lists));
    }),
  );
});

test('only what is read is made', () => {
  const items = range(100);
  const endless = [
    permutations(items),
    subsets(items),
    combinations(items, 50),
    sequences(items, 9),
    splits(99, 50),
  ];
  expect(endless.map(([first]) => first.length)).toEqual([100, 0, 50, 9, 50]);
});

test('a count that is not whole is refused', () => {
  expect(() => [...combinations('abc', 1.5)]).toThrow('whole number');
  expect(() => [...sequences('abc', -1)]).toThrow('whole number');
  expect(() => [...splits(2.5, 2)]).toThrow('whole number');
});
