import { inspect } from 'node:util';
import fc from 'fast-check';
import {
  allDistances,
  assign,
  components,
  Graph,
  largestCliques,
  longestTour,
  maximalCliques,
  maximumMatching,
  minimumCut,
  shortestTour,
  topologicalOrder,
} from './index.js';

const check = (arbitrary, holds) => fc.assert(fc.property(arbitrary, holds), { seed: 1, numRuns: 200 });
const upTo = (n) => [...Array(n).keys()];
const subsets = (n) => upTo(2 ** n).map((bits) => upTo(n).filter((at) => (bits >> at) & 1));
const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((first) =>
        orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      );
const asSet = (groups) => groups.map((group) => group.toSorted().join()).sort();
const graphs = (most, directed, density = 4) =>
  fc
    .integer({ min: 2, max: most })
    .chain((n) =>
      fc
        .array(fc.tuple(fc.nat(n - 1), fc.nat(n - 1), fc.nat(5)), { maxLength: density * n, size: 'max' })
        .map((edges) => Graph.from(edges, { directed, nodes: upTo(n), merge: Math.min })),
    );

function relaxed(graph) {
  const { nodes } = graph;
  const far = nodes.map((a) => nodes.map((b) => (a === b ? 0 : (graph.weight(a, b) ?? Infinity))));
  for (const via of nodes)
    for (const a of nodes) for (const b of nodes) far[a][b] = Math.min(far[a][b], far[a][via] + far[via][b]);
  return far;
}

test('a graph keeps one edge for each pair, on hubs too', () => {
  const graph = Graph.fromLists([
    ['hub', [...upTo(60), ...upTo(60)].map(String)],
    ['7', ['hub']],
    ['alone', []],
  ]);
  expect(graph.neighboursOf('hub')).toEqual(upTo(60).map(String));
  expect(upTo(60).map((n) => graph.slotOf(0, n + 1))).toEqual(upTo(60));
  expect([graph.size, graph.weight('7', 'hub'), graph.weight('7', '8'), graph.has('x')]).toEqual([
    62,
    1,
    undefined,
    false,
  ]);
  expect(() => graph.connect('7', 'hub', 2)).toThrow('weighs both 1 and 2');
  expect(() => graph.idOf('x')).toThrow('"x" is not in this graph');
});

test('distances and components agree with Floyd and Warshall', () => {
  check(graphs(8, true), (graph) => expect(allDistances(graph)).toEqual(relaxed(graph)));
  check(graphs(8, false, 1), (graph) => {
    const groups = relaxed(graph).map((row) => graph.nodes.filter((to) => row[to] < Infinity));
    expect(components(graph)).toEqual(groups.filter(([first], node) => first === node));
  });
});

test('a topological order is the first valid one', () => {
  check(graphs(5, true, 1), (graph) => {
    const isValid = (order) => order.every((a, at) => graph.adjacent[a].every((b) => order.indexOf(b) > at));
    expect(topologicalOrder(graph)).toEqual(orders(graph.nodes).find(isValid));
    expect(topologicalOrder(graph, (a, b) => b - a)).toEqual(orders(graph.nodes).findLast(isValid));
  });
});

test('cliques agree with trying every subset', () => {
  check(graphs(8, false, 6), (graph) => {
    const isClique = (group) =>
      group.every((a) => group.every((b) => a === b || graph.weight(a, b) !== undefined));
    const all = subsets(graph.size).filter(isClique);
    const maximal = all.filter((group) =>
      graph.nodes.every((node) => group.includes(node) || !isClique([...group, node])),
    );
    expect(asSet([...maximalCliques(graph)])).toEqual(asSet(maximal));
    const most = Math.max(...all.map((group) => group.length));
    expect(asSet(largestCliques(graph))).toEqual(asSet(all.filter((group) => group.length === most)));
  });
});

test('a minimum cut is the lightest of all', () => {
  check(graphs(8, false, 6), (graph) => {
    const total = (edges) => edges.reduce((sum, [a, b]) => sum + (graph.weight(a, b) ?? 0), 0);
    const crossing = (side) =>
      total(side.flatMap((a) => graph.nodes.filter((b) => !side.includes(b)).map((b) => [a, b])));
    const least = Math.min(...subsets(graph.size).slice(1, -1).map(crossing));
    const { weight, sides, edges } = minimumCut(graph);
    expect([weight, total(edges), ...sides.map(crossing)]).toEqual([least, least, least, least]);
    expect(sides.every((side) => side.length > 0)).toBe(true);
  });
});

test('matchings agree with trying every choice', () => {
  check(fc.array(fc.uniqueArray(fc.nat(4), { maxLength: 3 }), { maxLength: 5 }), (lists) => {
    const choices = lists.reduce(
      (sofar, list) =>
        sofar.flatMap((taken) =>
          [undefined, ...list.filter((value) => !taken.includes(value))].map((value) => [...taken, value]),
        ),
      [[]],
    );
    const sizes = choices.map((choice) => choice.filter((value) => value !== undefined).length);
    const matching = maximumMatching(lists.entries());
    expect(matching.size).toBe(Math.max(...sizes));
    expect(choices).toContainEqual(lists.map((_, key) => matching.get(key)));
    const whole = sizes.filter((size) => size === lists.length).length;
    expect(assign(lists.entries())).toEqual(
      whole === 0 ? undefined : { chosen: matching, isUnique: whole === 1 },
    );
  });
});

test('tours agree with trying every order', () => {
  const distance = fc.oneof({ arbitrary: fc.integer({ min: -9, max: 9 }), weight: 3 }, fc.constant(Infinity));
  const cases = fc.integer({ min: 2, max: 5 }).chain((n) => {
    const exactly = { minLength: n, maxLength: n };
    return fc.tuple(
      fc.array(fc.array(distance, exactly), exactly),
      fc.option(fc.nat(n - 1), { nil: undefined, freq: 2 }),
      fc.boolean(),
    );
  });
  check(cases, ([far, start, returns]) => {
    const lengthOf = (order) =>
      order.reduce((sum, to, at) => sum + (at > 0 || returns ? far[order.at(at - 1)][to] : 0), 0);
    const tours = orders(upTo(far.length)).filter(
      (order) => order[0] === (start ?? order[0]) && lengthOf(order) < Infinity,
    );
    for (const [find, pick] of [
      [shortestTour, Math.min],
      [longestTour, Math.max],
    ]) {
      const tour = find(far, { start, returns });
      expect(tour?.length).toBe(tours.length > 0 ? pick(...tours.map(lengthOf)) : undefined);
      if (tour) expect(tours.filter((order) => lengthOf(order) === tour.length)).toContainEqual(tour.order);
    }
  });
});

test('short names are told apart from each other, and from numbers', () => {
  const nodes = ['', '\0', '\0\0', 'a', '\0a', 'aaaa', 'aaaaa', 'á', '\x01a', 1, 128, 225];
  const graph = new Graph({ nodes });
  expect(nodes.map((node) => graph.idOf(node))).toEqual(upTo(nodes.length));
  expect(graph.has('aa')).toBe(false);
});

test('console.log shows each node’s neighbours', () => {
  expect(inspect(Graph.from([[1, 2]], { directed: true }))).toBe('Map(2) { 1 => [ 2 ], 2 => [] }');
});
