import fc from 'fast-check';
import {
  ALL_DIRECTIONS,
  assign,
  Counter,
  DefaultMap,
  DIRECTIONS,
  findRepeat,
  Graph,
  Grid,
  groupBy,
  memo,
  minBy,
  maxBy,
  point,
  point3,
  PointSet,
  reverse,
  sortBy,
  stateAfter,
  topN,
  turnLeft,
  turnRight,
  UP,
  ValueMap,
  ValueSet,
} from '../index.js';

const atom = fc.constantFrom(
  0,
  -0,
  1,
  -1,
  2 ** 30,
  -(2 ** 30),
  2 ** 40,
  0.5,
  NaN,
  1n,
  '',
  '1',
  'x',
  true,
  null,
  undefined,
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    atom,
    fc.array(fc.integer({ min: 0, max: 3 }), { maxLength: 4 }),
    fc.array(tie('value'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('x', 'y', 'z'), tie('value')),
  ),
}));

function spelled(key: unknown): string {
  if (Array.isArray(key)) return `[${key.map(spelled)}]`;
  if (typeof key !== 'object' || key === null) return `${typeof key} ${key}`;
  return `{${Object.entries(key)
    .map(([name, field]) => `${name}:${spelled(field)}`)
    .sort()}}`;
}

test('a ValueMap is a Map of spelled keys, also for a loop that runs while it changes', () => {
  const change = fc.tuple(fc.constantFrom('set', 'delete', 'set', 'delete', 'next'), fc.nat(39));
  const changes = fc.array(change, { minLength: 600, maxLength: 900 });
  fc.assert(
    fc.property(fc.array(value, { minLength: 40, maxLength: 40 }), changes, (keys, steps) => {
      const [ours, plain] = [new ValueMap<unknown, number>(), new Map<string, number>()];
      const [loop, plainLoop] = [ours.values(), plain.values()];
      const [seen, wanted]: unknown[][] = [[], []];
      steps.forEach(([step, at], n) => {
        const [key, text] = [keys[at], spelled(keys[at])];
        seen!.push(ours.get(key), ours.has(key), ours.size);
        wanted!.push(plain.get(text), plain.has(text), plain.size);
        if (step === 'set') void [ours.set(key, n), plain.set(text, n)];
        else if (step === 'delete') void [seen!.push(ours.delete(key)), wanted!.push(plain.delete(text))];
        else if (n > 200 && at < 10)
          void [seen!.push(loop.next().value), wanted!.push(plainLoop.next().value)];
      });
      expect(seen).toEqual(wanted);
      expect([...ours].map(([key, n]) => [spelled(key), n])).toEqual([...plain]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a ValueSet keeps its own copies, and the shared steps', () => {
  const [tuple, place] = [[0, 0], { x: 0, y: 0 }];
  const seen = new ValueSet<unknown>();
  for (; place.x < 2; place.x++, tuple[1]!++) seen.add(tuple).add([place, UP]);
  expect([...seen]).toEqual([
    [0, 0],
    [point(0, 0), UP],
    [0, 1],
    [point(1, 0), UP],
  ]);
  expect(([...seen][1] as unknown[])[1]).toBe(UP);
  seen.clear();
  expect([seen.size, seen.has([0, 0])]).toEqual([0, false]);
});

test('sets have unions, intersections and differences', () => {
  const [a, b, c] = [point(0, 0), point(1, 0), point(2, 0)];
  for (const set of [new ValueSet([a, b]), new PointSet([a, b])]) {
    const other = [{ ...b }, c];
    const results = [set.union(other), set.intersection(other), set.difference(other)];
    expect(results.map((result) => [...result])).toEqual([[a, b, c], [b], [a]]);
  }
});

test.each<[string, () => unknown]>([
  ['a point', () => point(1, 2)],
  ['a point in space', () => point3(1, 2, 3)],
  ['a tuple', () => [1, 'a', 2n]],
  ['a point in a tuple', () => [point(1, 2), [0]]],
])('%s is a key by value everywhere', (_, key) => {
  expect(new Counter([key(), key()]).get(key())).toBe(2);
  const lists = new DefaultMap<unknown, number[]>(() => []);
  lists.get(key()).push(1);
  expect([lists.get(key()), lists.delete(key()), lists.size]).toEqual([[1], true, 0]);
  expect(groupBy([1, 2], key).get(key())).toEqual([1, 2]);
  expect(assign([[key(), ['a']]])!.chosen.get(key())).toBe('a');
  expect(Graph.from([[key(), 0]]).has(key())).toBe(true);
  expect(findRepeat([key(), key()])).toBe(1);
  const grid = Grid.filled(2, 1, key);
  expect([grid.count(key()), grid.regions().length]).toEqual([2, 1]);
});

test('any other object keeps its identity in a Counter, and its value in memo', () => {
  for (const make of [() => ({ name: 'a' }), () => ({ x: 1, y: 2, health: 3 }), () => [{ name: 'a' }]]) {
    const one = make();
    expect([...new Counter([one, make(), one]).values()]).toEqual([2, 1]);
    let calls = 0;
    const known = memo((_: unknown) => ++calls);
    expect([known(make()), known(make())]).toEqual([1, 1]);
  }
});

test('a Counter finds its keys after many have come and gone', () => {
  const window = new Counter<number[]>();
  for (let n = 0; n < 1000; n++) {
    window.add([n]);
    if (n >= 3) window.add([n - 3], -1);
  }
  expect([[...window.keys()], window.get([998]), window.get([5])]).toEqual([[[997], [998], [999]], 1, 0]);
  expect(new Counter(window).get([998])).toBe(1);
});

test('a key that is changed in place is an error where the very object is kept', () => {
  const place = { x: 0, y: 0 };
  const [counter, set] = [new Counter([place]), new PointSet([place])];
  place.x++;
  expect(() => counter.add(place)).toThrow(/changed after it was added/);
  expect(() => [...set.add(place)]).toThrow(/changed after it was added/);
});

test('a key that hides its state is an error', () => {
  expect(() => stateAfter([point(0, 0)], (all) => all, 9, String)).toThrow(/\[object Object\]/);
  expect(() => stateAfter(new Set([1]), (all) => all, 9, JSON.stringify)).toThrow(/same whatever it holds/);
  expect(() => memo((_: object) => 1, String)({})).toThrow(/\[object Object\]/);
  expect(JSON.stringify(Grid.read('ab'))).not.toBe(JSON.stringify(Grid.read('ba')));
});

test('tuples order element by element', () => {
  const tuples = [[10, 1], [9, 20], [9, 3], [9]];
  expect(sortBy(tuples)).toEqual([[9], [9, 3], [9, 20], [10, 1]]);
  expect([minBy(tuples, (t) => t), maxBy(tuples, (t) => t)]).toEqual([[9], [10, 1]]);
  expect(topN(tuples, 1)).toEqual([[10, 1]]);
  expect(() => sortBy([1, 'a'])).toThrow(/no order/);
});

test('a turned step is one of the shared steps', () => {
  expect(DIRECTIONS.map((step) => DIRECTIONS.indexOf(turnRight({ ...step })))).toEqual([1, 2, 3, 0]);
  expect(ALL_DIRECTIONS.map((step) => ALL_DIRECTIONS.indexOf(turnLeft(step)))).toEqual([
    6, 7, 0, 1, 2, 3, 4, 5,
  ]);
  expect([reverse(point(0, 0)), reverse(point(0, 2))]).toEqual([point(0, 0), point(0, -2)]);
});
