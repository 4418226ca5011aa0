import fc from 'fast-check';
import { breadthFirst, dijkstra, findCycle, firstWhere, floodFill, memo, stateAfter } from './index.js';

const check = (arbitrary, holds) => fc.assert(fc.property(arbitrary, holds), { seed: 1, numRuns: 200 });
const upTo = (n) => [...Array(n).keys()];
const mazes = (size, cost) =>
  fc.record({
    edges: fc.array(fc.tuple(fc.nat(size - 1), fc.nat(size - 1), cost), { maxLength: 5 * size, size: 'max' }),
    starts: fc.array(fc.nat(size - 1), { minLength: 1, maxLength: 2 }),
    goals: fc.array(fc.nat(size - 1), { minLength: 1, maxLength: 2 }),
    size: fc.constantFrom(size, undefined),
  });
const searchOf = ({ edges, starts, goals, size }) => ({
  starts,
  size,
  next: (state, reach) => edges.forEach(([from, to, cost]) => from === state && reach(to, cost)),
  isGoal: (state) => goals.includes(state),
});

function relaxed(size, edges, starts) {
  const costs = upTo(size).map((state) => (starts.includes(state) ? 0 : Infinity));
  for (let round = 0; round < size; round++)
    for (const [from, to, cost] of edges) costs[to] = Math.min(costs[to], costs[from] + cost);
  return costs;
}

const anyCost = fc.oneof(
  fc.nat(3),
  fc.nat(3000),
  fc.nat(40).map((n) => n / 4),
  fc.constantFrom(1023, 1024, 2 ** 40),
);

test.each([
  ['breadthFirst', breadthFirst, fc.constant(1)],
  ['dijkstra', dijkstra, anyCost],
])('%s finds the costs that relaxing every edge does', (_, search, cost) => {
  check(fc.tuple(mazes(80, cost), fc.constantFrom(undefined, 0, 3)), ([maze, maxCost]) => {
    const costs = relaxed(80, maze.edges, maze.starts).map((cost) =>
      cost < Infinity && !(cost > maxCost) ? cost : undefined,
    );
    const options = { ...searchOf(maze), isGoal: undefined, maxCost };
    const found = search(options);
    expect(upTo(80).map((state) => found.costTo(state))).toEqual(costs);
    expect(found.reached().sort((a, b) => a - b)).toEqual(
      upTo(80).filter((state) => costs[state] !== undefined),
    );
    const early = search(searchOf(maze));
    for (const state of early.reached())
      if (maxCost === undefined) expect(early.costTo(state)).toBe(costs[state]);
  });
});

test.each([
  ['breadthFirst', breadthFirst, fc.constant(1), false],
  ['dijkstra', dijkstra, fc.integer({ min: 1, max: 3 }), false],
  ['A*, with an uneven estimate,', dijkstra, fc.integer({ min: 1, max: 3 }), true],
])('%s finds the best of all paths', (_, search, cost, estimates) => {
  check(mazes(7, cost), (maze) => {
    const { edges, starts, goals } = maze;
    const walk = (path, spent) =>
      goals.includes(path.at(-1))
        ? [{ path, spent }]
        : edges
            .filter(([from, to]) => from === path.at(-1) && !path.includes(to))
            .flatMap(([, to, cost]) => walk([...path, to], spent + cost));
    const all = starts.flatMap((start) => walk([start], 0));
    const least = Math.min(...all.map(({ spent }) => spent));
    const best = [
      ...new Set(all.filter(({ spent }) => spent === least).map(({ path }) => path.join(''))),
    ].sort();
    const left = relaxed(
      7,
      edges.map(([from, to, cost]) => [to, from, cost]),
      goals,
    );
    const options = {
      ...searchOf(maze),
      estimate: estimates ? (state) => (state % 2 ? left[state] : 0) : undefined,
    };
    const one = search(options);
    expect(one.cost ?? Infinity).toBe(least);
    expect(best.length > 0 ? best : ['']).toContain(one.path().join(''));
    const every = search({ ...options, allPaths: true });
    expect([...every.paths()].map((path) => path.join('')).sort()).toEqual(best);
    expect(every.countPaths()).toBe(best.length);
    expect(new Set(every.bestStates().join(''))).toEqual(new Set(best.join('')));
  });
});

test('objects are compared by value, and paths are counted exactly', () => {
  const { cost, goal } = breadthFirst({
    starts: [{ n: [0] }],
    next: ({ n }, reach) => reach({ n: [(n[0] + 1) % 5] }),
    isGoal: () => false,
  });
  expect([cost, goal]).toEqual([undefined, undefined]);
  const found = breadthFirst({
    starts: [{ x: 0, y: 0 }],
    next: ({ x, y }, reach) => {
      if (x < 40) reach({ x: x + 1, y });
      if (y < 40) reach({ y: y + 1, x });
    },
    isGoal: ({ x, y }) => x + y === 80,
    allPaths: true,
  });
  expect(found.countPaths()).toBe(upTo(40).reduce((ways, k) => (ways * BigInt(80 - k)) / BigInt(k + 1), 1n));
  expect(found.paths().next().value).toHaveLength(81);
  expect(floodFill({ starts: [1], next: (n, reach) => reach(n + 1), key: (n) => n % 3 })).toEqual([1, 2, 3]);
});

test.each([
  [{ starts: [new Set()] }, 'a Set cannot be compared by value'],
  [{ size: 1 }, 'the state 1 is not an integer from 0 and below the size'],
  [{ next: (n) => [n + 1] }, '`next` returned a list'],
  [{ next: (n, reach) => reach(n, -1) }, 'cannot cost -1'],
  [{ next: (n, reach) => reach(n + 1, 2 ** 52) }, 'too much'],
  [{ next: (n, reach) => [n + 1].forEach(reach) }, 'handed to `forEach`'],
  [{ key: () => undefined }, '`key` returned nothing'],
  [{ allPaths: false }, 'allPaths: true'],
  [{ next: (n, reach) => [n ^ 1, 2].forEach((to) => reach(to, 0)) }, 'endless'],
])('a search refuses mistake %#', (options, message) => {
  const sound = { starts: [0], next: (n, reach) => reach(n + 1), isGoal: (n) => n === 2, allPaths: true };
  expect(() => dijkstra({ ...sound, ...options }).countPaths()).toThrow(message);
});

test('breadthFirst refuses a cost, and not the index that forEach passes', () => {
  const costOf = (next) => breadthFirst({ starts: [0], next, isGoal: (n) => n === 4 }).cost;
  expect(costOf((n, reach) => [n + 1, n + 2].forEach(reach))).toBe(2);
  expect(() => costOf((n, reach) => reach(n + 1, 5))).toThrow('Use dijkstra');
});

test('cycles agree with taking every step', () => {
  check(fc.tuple(fc.array(fc.nat(7), { minLength: 8, maxLength: 8 }), fc.nat(40)), ([after, steps]) => {
    const states = [0];
    while (states.length <= 40) states.push(after[states.at(-1)]);
    const again = states.findIndex((state, at) => states.indexOf(state) < at);
    const first = states.indexOf(states[again]);
    expect(findCycle(0, (n) => after[n])).toEqual({
      first,
      length: again - first,
      states: states.slice(0, again),
    });
    expect(stateAfter([0], (box) => box.fill(after[box[0]]), steps)).toEqual([states[steps]]);
  });
  expect(stateAfter(0, (n) => (n + 1) % 7, 10n ** 30n)).toBe(Number(10n ** 30n % 7n));
});

test('firstWhere finds the threshold', () => {
  const small = fc.integer({ min: -20, max: 20 });
  const value = fc.oneof(small, fc.maxSafeInteger());
  check(fc.tuple(value, fc.oneof(value, fc.constant(Infinity)), value), ([from, to, least]) => {
    expect(firstWhere(from, to, (n) => n >= least)).toBe(
      Math.max(from, least) < to ? Math.max(from, least) : undefined,
    );
  });
  expect(firstWhere(0, Infinity, () => false)).toBeUndefined();
});

test('memo computes once for each list of equal arguments', () => {
  const argument = fc
    .constantFrom(1, '1', '[1]', [1], ['1'], [[1]], { a: 1 }, null)
    .map((value) => structuredClone(value));
  check(fc.array(fc.array(argument, { maxLength: 2 }), { maxLength: 40, size: 'max' }), (calls) => {
    const compute = jest.fn((...args) => JSON.stringify(args));
    const remembered = memo(compute);
    const texts = calls.map((args) => JSON.stringify(args));
    expect(calls.map((args) => remembered(...args))).toEqual(texts);
    expect(compute).toHaveBeenCalledTimes(new Set(texts).size);
  });
  const byFirst = memo(
    (a, b) => a + b,
    (a) => a,
  );
  expect([byFirst(1, 2), byFirst(1, 5)]).toEqual([3, 3]);
});
