// Ordinary slips whose arguments are of a right kind, so that misuse.test.ts does not make them.
import fc from 'fast-check';
import * as lib from './index.js';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- No type checker has run.
const untyped: any = lib;
const { point, point3, interval, Grid } = lib;
const digits = Grid.digits('12\n34');

test.each<[() => unknown, unknown]>([
  [
    () => [lib.lcm(4, 6, 10), lib.gcd(12, 18, 27), lib.gcd(12, 18, 1), lib.lcm(4, 6, 0), lib.lcm(7)],
    [60, 3, 1, 0, 7],
  ],
  [() => [[4, 6, 10].reduce(lib.lcm), [[12, 18]].map(untyped.gcd)], [60, [6]]],
  [
    () =>
      lib
        .sequences([4, 6, 9, 10], 1)
        .map(([n]) => n)
        .reduce(lib.lcm),
    180,
  ],
  [() => [[[1, 2], [3]].map(untyped.sum), untyped.max([[1, 2], [4], [1]], lib.sum)], [[3, 3], 4]],
  [() => lib.minBy([point(3, 3), point(1, 1)], untyped.manhattan), point(1, 1)],
  [() => [lib.UP, lib.UP, lib.RIGHT].reduce(lib.move), point(1, -2)],
  [
    () => [12, 345].map(untyped.digitsOf),
    [
      [1, 2],
      [3, 4, 5],
    ],
  ],
  [() => lib.sortBy([5, 5, 5], (height, index) => height - index).length, 3],
  [() => lib.maxBy([1, 7, 3], (x, y) => x + y), 7],
  [
    () => [lib.min([], { default: 0 }), lib.max([], Number, { default: -1 }), lib.min([4], { default: 0 })],
    [0, -1, 4],
  ],
  [() => lib.minBy([], Number, { default: undefined }), undefined],
  [() => lib.contains(interval(1, 5), 3n), true],
  [() => [lib.exactSum([2n ** 60n, -(2n ** 60n), 1]), lib.exactProduct([2n, 3n])], [1, 6]],
  [() => lib.sum([[interval(1, 2)], [interval(1, 3)]], lib.volume), 5],
  [() => new untyped.PointSet([0, 1].map((w) => ({ x: 0, y: 0, z: 0, w }))).size, 2],
  [
    () => [Grid.read('ab\ncd').rows(), String(lib.FlatGrid.read('ab'))],
    [
      [
        ['a', 'b'],
        ['c', 'd'],
      ],
      'ab',
    ],
  ],
  [() => lib.solveLinear([[2]], [-3])!.flatMap((x) => [Number(x), String(x)]), [-1.5, '-3/2']],
  [() => Number(lib.solveLinear([[2n * 10n ** 400n]], [3n * 10n ** 400n + 1n])![0]), 1.5],
  [
    () => [lib.dot(point(1, 2), point(3, 4)), lib.cross(lib.UP, lib.RIGHT), lib.cross(lib.UP, lib.DOWN)],
    [11, 1, 0],
  ],
  [
    () => [lib.dot3(point3(1, 2, 3), point3(4, 5, 6)), lib.cross3(point3(1, 2, 3), point3(4, 5, 6))],
    [32, point3(-3, 6, -3)],
  ],
  [
    () =>
      lib
        .pairs([1, 2, 3])
        .filter(([a]) => a === 1)
        .map(([a, b]) => a + b)
        .toArray(),
    [3, 4],
  ],
  [() => lib.permutations(lib.range(20)).drop(1).take(1).toArray()[0]!.slice(-2), [19, 18]],
  [() => lib.combinations('abc', 2).flatMap(lib.permutations).toArray().length, 6],
  [
    () => [
      lib.subsets('ab').find((s) => s.length > 0),
      lib.pairs('ab').some(Boolean),
      lib.pairs('ab').every(() => 0),
    ],
    [['a'], true, false],
  ],
])('%s has its value', (call, value) => {
  expect(call()).toEqual(value);
});

const walk = (cost: (to: lib.Point) => unknown) => () =>
  untyped.dijkstra({
    starts: [point(0, 0)],
    next: (at: lib.Point, reach: (...args: unknown[]) => void) =>
      reach(lib.move(at, lib.RIGHT), cost(lib.move(at, lib.RIGHT))),
  });

test.each<[() => unknown, RegExp]>([
  [() => untyped.sum(1, 2, 3), /Put the values in an array/],
  [() => untyped.count(digits, () => true), /grid\.count/],
  [() => untyped.max(new Map([['a', 1]])), /values\(\)/],
  [() => lib.sum([2n ** 60n]), /exactSum/],
  [() => lib.sortBy([1, 2, 3], (a, b) => b - a), /takes a key/],
  [() => lib.sortBy([2, 2, 1], (n1, n2) => (n1 < n2 ? -1 : 1)), /takes a key/],
  [
    () => untyped.minBy(['b', 'a'], (left: string, right: string) => left.localeCompare(right)),
    /takes a key/,
  ],
  [() => untyped.sortBy([point(1, 2)]), /\[y, x\]/],
  [walk((to) => digits.at(to)), /outside the grid/],
  [walk(() => '9'), /Grid\.digits/],
  [() => untyped.breadthFirst({ starts: [0], next() {}, goal: 0 }), /Give `isGoal`/],
  [() => untyped.breadthFirst({ starts: 'AA', next() {} }), /starts: \[start\]/],
  [() => untyped.breadthFirst({ starts: [0], async next() {} }), /async/],
  [() => untyped.stateAfter([0], (list: number[]) => void list[0]!++, 9), /returned nothing/],
  [
    () => untyped.topologicalOrder(lib.Graph.from([[1, 2]], { directed: true }), (n: number) => n),
    /two nodes/,
  ],
  [() => untyped.Graph.from([['a', ['b', 'c']]]), /fromLists/],
  [() => lib.Graph.fromLists([['AA', 'BB']]), /Graph\.from\b/],
  [() => lib.shortestTour(lib.times(3, () => lib.times(3, () => 2 ** 52 + 1))), /2\^53/],
  [() => lib.mergedContains([interval(8, 9), interval(1, 3)], 2), /out of order/],
  [() => lib.cross(point(2 ** 30, 1), point(1, 2 ** 30)), /bigints/],
  [() => digits.count('1' as never), /Look for 1/],
  [() => [lib.pairs('abc')].flatMap((once) => [...once, ...once]), /toArray/],
  [() => untyped.pairs('abc').length, /no length/],
])('%s is an error', (call, message) => {
  expect(call).toThrow(message);
});

test('findLoop agrees with findCycle', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3000 }), fc.nat(50), (modulus, start) => {
      const step = (n: number) => (n * n + 1) % modulus;
      let n = start;
      const loop = lib.findLoop({
        step: () => void (n = step(n)),
        save: () => n,
        isBackAt: (saved) => n === saved,
      })!;
      expect([loop.length, loop.saved]).toEqual([
        lib.findCycle(start, step).length,
        lib.stateAfter(start, step, loop.steps),
      ]);
    }),
    { seed: 1 },
  );
  expect(
    lib.findLoop({ step: () => true, save: () => 0, isBackAt: () => false, maxSteps: 99 }),
  ).toBeUndefined();
});
