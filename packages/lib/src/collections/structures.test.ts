import { inspect } from 'node:util';
import fc from 'fast-check';
import { BitSet, Counter, DefaultMap, Deque, Heap, range, UnionFind } from './index.js';

fc.configureGlobal({ seed: 1, numRuns: 60 });
const many = (item) => fc.array(item, { maxLength: 150, size: 'max' });
const small = fc.integer({ min: -20, max: 20 });

test('a heap gives the lowest priority first', () => {
  fc.assert(
    fc.property(many(fc.option(small, { freq: 3 })), (steps) => {
      const heap = new Heap();
      const model = [];
      for (const step of steps) {
        model.sort((a, b) => a - b);
        expect([heap.size, heap.peek(), heap.peekPriority()]).toEqual([model.length, model[0], model[0]]);
        if (step === null) {
          expect(heap.pop()).toBe(model.shift());
        } else {
          heap.push(step, step);
          model.push(step);
        }
      }
      heap.clear();
      expect(heap.pop()).toBeUndefined();
    }),
  );
});

test('a deque acts as an array does', () => {
  const action = fc.constantFrom('push', 'push', 'unshift', 'unshift', 'pop', 'shift', 'at', 'rotate');
  fc.assert(
    fc.property(fc.nat(17), many(fc.tuple(action, small)), (size, steps) => {
      const model = range(size);
      const deque = new Deque(model);
      for (const [name, n] of steps) {
        const result = deque[name](n);
        if (name === 'push' || name === 'unshift') model[name](n);
        else if (name !== 'rotate') expect(result).toBe(model[name](n));
        else if (model.length > 0) model.unshift(...model.splice(-n % model.length));
      }
      expect([deque.size, ...deque]).toEqual([model.length, ...model]);
    }),
  );
});

test('a counter counts', () => {
  fc.assert(
    fc.property(many(small), small, (keys, key) => {
      const counter = new Counter(keys);
      const countOf = (wanted) => keys.filter((k) => k === wanted).length;
      const ranked = [...new Set(keys)].map((k) => [k, countOf(k)]).sort((a, b) => b[1] - a[1]);
      expect([counter.get(key), counter.total]).toEqual([countOf(key), keys.length]);
      expect([counter.mostCommon(), counter.mostCommon(2)]).toEqual([ranked, ranked.slice(0, 2)]);
      expect([counter.add(key, -countOf(key)), counter.has(key)]).toEqual([0, false]);
    }),
  );
});

test('a default map makes each value once', () => {
  fc.assert(
    fc.property(many(small), (keys) => {
      const make = jest.fn((key) => (key > 0 ? 2 * key : undefined));
      const map = new DefaultMap(make);
      expect(keys.map((key) => map.get(key))).toEqual(keys.map((key) => (key > 0 ? 2 * key : undefined)));
      expect(make).toHaveBeenCalledTimes(new Set(keys).size);
    }),
  );
});

test('union-find agrees with relabelling', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(19), fc.nat(19)), { maxLength: 40, size: 'max' }), (joins) => {
      const groups = new UnionFind(20);
      let labels = range(20);
      const sizeOf = (label) => labels.filter((other) => other === label).length;
      for (const [a, b] of joins) {
        expect(groups.union(a, b)).toBe(labels[a] !== labels[b]);
        labels = labels.map((label) => (label === labels[a] ? labels[b] : label));
        expect([groups.find(a), groups.sizeOf(a)]).toEqual([groups.find(b), sizeOf(labels[a])]);
      }
      const sizes = [...new Set(labels)].map(sizeOf).sort((a, b) => b - a);
      expect([groups.count, groups.sizes()]).toEqual([sizes.length, sizes]);
    }),
  );
});

test('a bit set acts as a Set does', () => {
  fc.assert(
    fc.property(many(fc.tuple(fc.constantFrom('add', 'has', 'delete'), fc.nat(130))), (steps) => {
      const bits = new BitSet();
      const model = new Set();
      for (const [name, value] of steps) {
        expect(bits[name](value)).toBe(model.has(value) !== (name === 'add'));
        model[name](value);
      }
      expect([bits.size, ...bits]).toEqual([model.size, ...[...model].sort((a, b) => a - b)]);
      expect([0.5, 2 ** 32, NaN].some((value) => bits.has(value))).toBe(false);
      bits.clear();
      expect([bits.size, ...bits]).toEqual([0]);
    }),
  );
});

test.each([
  [() => new Heap().push('a', NaN), 'no order'],
  [() => new Deque([1]).rotate(0.5), 'whole number'],
  [() => new Counter('a').add('a', Number.MAX_SAFE_INTEGER), 'rounded'],
  [() => new UnionFind(3).find(3), 'not a member'],
  [() => new BitSet().add(-1), 'Use a Set'],
])('%s is refused', (act, message) => {
  expect(act).toThrow(message);
});

test('console.log shows what they hold', () => {
  const bits = new BitSet();
  bits.add(70);
  expect([inspect(bits), inspect(new Deque([1, 2]))]).toEqual(['Set(1) { 70 }', '[ 1, 2 ]']);
});
