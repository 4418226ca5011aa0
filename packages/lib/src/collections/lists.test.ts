import fc from 'fast-check';
import {
  chunks,
  count,
  exactProduct,
  exactSum,
  findRepeat,
  groupBy,
  max,
  maxBy,
  min,
  minBy,
  product,
  range,
  sortBy,
  sum,
  times,
  topN,
  transpose,
  windows,
  zip,
} from './index.js';

fc.configureGlobal({ seed: 1 });
const small = fc.integer({ min: -12, max: 12 });
const lists = fc.array(small, { minLength: 1, maxLength: 40, size: 'max' });

test.each([
  ['exactSum', sum, exactSum, (a, b) => a + b, 0n],
  ['exactProduct', product, exactProduct, (a, b) => a * b, 1n],
])('a total is exact, or points to %s', (name, plain, exact, combine, unit) => {
  fc.assert(
    fc.property(fc.array(fc.oneof(small, fc.maxSafeInteger()), { maxLength: 5 }), (values) => {
      const partials = values.reduce((all, value) => [combine(all[0], BigInt(value)), ...all], [unit]);
      expect(BigInt(exact(values))).toBe(partials[0]);
      expect(BigInt(exact(values, (_, i) => BigInt(values[i])))).toBe(partials[0]);
      if (partials.every((partial) => Number.isSafeInteger(Number(partial)))) {
        expect(plain(values.values())).toBe(Number(partials[0]));
        expect(plain(values, (_, i) => values[i])).toBe(Number(partials[0]));
      } else {
        expect(() => plain(values)).toThrow(name);
      }
    }),
  );
});

test('orders agree with a stable sort', () => {
  fc.assert(
    fc.property(lists, fc.nat(6), (values, n) => {
      const size = (value) => Math.abs(value);
      const rising = values.toSorted((a, b) => size(a) - size(b));
      const falling = values.toSorted((a, b) => size(b) - size(a));
      expect([min(Int32Array.from(values)), max(new Set(values))]).toEqual([
        Math.min(...values),
        Math.max(...values),
      ]);
      expect([min(values, size), max(values, size)]).toEqual([size(rising[0]), size(falling[0])]);
      expect([minBy(values, size), maxBy(values, size)]).toEqual([rising[0], falling[0]]);
      expect([sortBy(values, size), topN(values, n, size)]).toEqual([rising, falling.slice(0, n)]);
      expect(sortBy(values)).toEqual(values.toSorted((a, b) => a - b));
      expect(sortBy(values, String)).toEqual(values.toSorted());
      expect(topN(values, n)).toEqual(values.toSorted((a, b) => b - a).slice(0, n));
    }),
  );
});

test('regrouping keeps every item in its place', () => {
  fc.assert(
    fc.property(lists, fc.integer({ min: 1, max: 5 }), (values, size) => {
      const runs = values.map((_, i) => values.slice(i, i + size));
      expect(windows(values, size)).toEqual(runs.filter((run) => run.length === size));
      expect(chunks(values, size, { partial: true })).toEqual(runs.filter((_, i) => i % size === 0));
      expect(zip(values, values.keys())).toEqual(values.map((value, i) => [value, i]));
      expect(count(values, (value, i) => value > i)).toBe(values.filter((value, i) => value > i).length);
      const whole = values.slice(values.length % size);
      expect(transpose(chunks(whole, size))).toEqual([...groupBy(whole, (_, i) => i % size).values()]);
    }),
  );
});

test('a repeat is the first item that has an earlier place', () => {
  fc.assert(
    fc.property(lists, (values) => {
      const first = values.findIndex((value, i) => values.indexOf(value) < i);
      const points = values.map((x) => ({ x }));
      expect([findRepeat(values), findRepeat(points), findRepeat(points, ({ x }) => x)]).toEqual([
        first,
        first,
        first,
      ]);
    }),
  );
});

test('a range stops before its end', () => {
  fc.assert(
    fc.property(small, small, small.filter(Boolean), (from, to, step) => {
      const length = Math.max(0, Math.ceil((to - from) / step));
      expect(range(from, to, step)).toEqual(Array.from({ length }, (_, i) => from + i * step));
      expect(times(length, (i) => i)).toEqual(range(length));
    }),
  );
});

test.each([
  [() => min([]), 'no items'],
  [() => max([1, NaN]), 'index 1 is NaN'],
  [() => sortBy([1, 2], () => undefined), 'no order'],
  [() => min(['10', '9']), 'given text'],
  [() => max(['10', '9']), 'given text'],
  [() => sum(['1', '2']), 'given text'],
  [() => sum([1, undefined]), 'undefined at index 1'],
  [() => sum([-9, 2 ** 53]), 'exactSum'],
  [() => exactSum([-9, 2 ** 53]), 'not a safe integer'],
  [() => chunks('abc', 2), 'partial'],
  [() => windows('abc', 0), 'from 1 up'],
  [() => zip('ab', 'c'), 'one length'],
  [() => range(0, 5, 0), 'other than 0'],
])('%s is refused', (act, message) => {
  expect(act).toThrow(message);
});

test('sortBy keeps the order of ties in a long list, whatever the size of its keys', () => {
  const keys = [3, 1000, 2 ** 46, 2 ** 47, 2 ** 53 - 1].map((most) =>
    fc.array(fc.oneof(fc.integer({ min: -most, max: most }), fc.constantFrom(-most, most, -0)), {
      minLength: 16,
      maxLength: 100,
      size: 'max',
    }),
  );
  fc.assert(
    fc.property(fc.oneof(...keys), (values) => {
      const places = [...values.keys()];
      expect(sortBy(places, (i) => values[i])).toEqual(places.toSorted((a, b) => values[a] - values[b]));
    }),
    { seed: 1, numRuns: 300 },
  );
});
