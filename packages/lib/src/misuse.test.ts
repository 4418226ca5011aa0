// Calls every export as a tired person might, with no type checker. A call that cannot mean what it says must end in
// an error of the library's own: never in a value, and never in a TypeError from somewhere inside.
import { Input, Pool, Random } from '@adventkit/core';
import * as lib from './index.js';

const { point, point3, interval, Grid, FlatGrid, Graph } = lib;

/** Values of each kind, made anew for every call. The numbers are seeded. */
const KINDS = {
  nothing: () => undefined,
  number: (random: Random) => random.int(2, 9),
  nan: () => NaN,
  bigint: (random: Random) => BigInt(random.int(2, 9)),
  text: (random: Random) => random.pick(['ab', '12', 'north']),
  function: () => () => 1,
  numbers: (random: Random) => [random.int(2, 9), random.int(2, 9)],
  texts: () => ['ab', 'cd'],
  points: () => [point(1, 2), point(2, 3)],
  point: (random: Random) => point(random.int(0, 1), 1),
  point3: () => point3(1, 1, 1),
  textPoint: () => ({ x: '1', y: '1' }),
  record: () => ({ row: 1, col: 1 }),
  interval: () => interval(1, 4),
  grid: () => Grid.read('ab\ncd'),
  input: () => Input.from('1'),
};
type Kind = keyof typeof KINDS;

/** An argument that is right, and the kinds that could stand in its place. */
type Argument = { value: unknown; kinds: Kind[] };
const is = (value: unknown, ...kinds: Kind[]): Argument => ({ value, kinds });
const optional = ({ value, kinds }: Argument) => is(value, ...kinds, 'nothing');

const ALL = Object.keys(KINDS) as Kind[];
const DATA = ALL.filter((kind) => !['function', 'grid', 'input'].includes(kind));
const any = (value: unknown) => is(value, ...ALL);
const data = (value: unknown) => is(value, ...DATA);
const number = (value: number) => is(value, 'number');
const integer = (value: number) => is(value, 'number', 'bigint');
const text = (value: string) => is(value, 'text');
const source = (value: string) => is(value, 'text', 'input');
const list = (value: unknown) => is(value, 'text', 'numbers', 'texts', 'points');
const numbers = (...value: number[]) => is(value, 'numbers');
const call = (value: (...args: never[]) => unknown) => is(value, 'function');
const options = (value: object) => optional(is(value));
const p = (x: number, y: number) => is(point(x, y), 'point');
const p3 = (x: number, y: number, z: number) => is(point3(x, y, z), 'point3');
const place = is(point(1, 0), 'point', 'point3');
const points = is([point(0, 0), point(4, 0), point(0, 4)], 'points');
const range = (first: number, last: number) => is(interval(first, last), 'interval');
const box = (first: number) => is([interval(first, 5), interval(first, 5)]);
const marks = optional(is('.#', 'text', 'texts'));
const mark = is('#', 'text', 'texts', 'number', 'numbers');
const random = is(new Random(1));
const edges = [
  ['a', 'b'],
  ['b', 'c'],
] as const;
const graph = is(Graph.from(edges));
const program = lib.readProgram('#ip 5\nseti 7 0 1');
const same = (value: number) => value;
const search = { starts: [0], next: (n: number, reach: (n: number) => void) => reach((n + 1) % 5) };
const lists = is([['a', [1]]]);
const distances = is(lib.allDistances(Graph.from(edges)));

/** For each function, and each class's constructor, its arguments. */
const CALLS: Record<string, Argument[]> = {
  sum: [numbers(1, 2), optional(call(same))],
  product: [is([2, 3], 'numbers', 'text'), optional(call(same))],
  exactSum: [numbers(1, 2), optional(call(same))],
  exactProduct: [numbers(2, 3), optional(call(same))],
  count: [list([1, 2]), call(same)],
  min: [numbers(2, 1), optional(call(same)), options({ default: 0 })],
  max: [numbers(2, 1), optional(call(same)), options({ default: 0 })],
  minBy: [is([2, 1], 'numbers', 'text', 'texts'), optional(call(same)), options({ default: 0 })],
  maxBy: [is([2, 1], 'numbers', 'text', 'texts'), optional(call(same)), options({ default: 0 })],
  sortBy: [is([2, 1], 'numbers', 'text', 'texts'), optional(call(same))],
  topN: [is([2, 1], 'numbers', 'text', 'texts'), number(1), optional(call(same))],
  range: [number(1), optional(number(9)), optional(number(2))],
  times: [number(2), call(same)],
  chunks: [list([1, 2]), number(1), options({ partial: true })],
  windows: [list([1, 2]), number(1)],
  groupBy: [list([1, 2]), call(same)],
  transpose: [is(['ab', 'cd'], 'text', 'texts')],
  zip: [list([1, 2]), list([3, 4])],
  findRepeat: [list([1, 1]), optional(call(same))],
  BitSet: [optional(number(9))],
  Counter: [optional(list('aab'))],
  DefaultMap: [call(same), optional(lists)],
  Deque: [optional(list([1]))],
  Heap: [],
  UnionFind: [number(3)],
  ValueMap: [optional(lists)],
  ValueSet: [optional(list([[1]]))],
  cartesian: [list([1, 2]), list([3])],
  sequences: [list([1, 2]), number(2)],
  permutations: [list([1, 2])],
  pairs: [list([1, 2])],
  subsets: [list([1, 2])],
  combinations: [list([1, 2]), number(1)],
  splits: [number(2), number(2)],
  gcd: [is(12, 'number', 'bigint', 'numbers'), integer(18)],
  lcm: [is(4, 'number', 'bigint', 'numbers'), integer(6)],
  bitCount: [integer(5)],
  digitCount: [integer(5)],
  digitsOf: [integer(5), optional(number(2))],
  divisors: [number(6)],
  isPrime: [number(6)],
  primeFactors: [number(6)],
  squareRoot: [integer(6)],
  mod: [integer(7), integer(5)],
  modInverse: [integer(7), integer(5)],
  modMultiply: [integer(7), integer(2), integer(5)],
  modPower: [integer(7), integer(2), integer(5)],
  remainderTheorem: [is([{ remainder: 1, modulus: 4 }])],
  solveLinear: [is([[2]]), numbers(4)],
  solveIntegers: [is([[2]]), numbers(4)],
  point: [number(1), number(2)],
  point3: [number(1), number(2), number(3)],
  move: [p(1, 2), p(3, 4)],
  difference: [p(1, 2), p(3, 4)],
  samePoint: [p(1, 2), p(3, 4)],
  dot: [p(1, 2), p(3, 4)],
  cross: [p(1, 2), p(3, 4)],
  scale: [p(1, 2), number(2)],
  // A number is the index that `minBy(points, manhattan)` passes.
  manhattan: [p(1, 2), is(point(3, 4), 'point', 'nothing', 'number')],
  hexDistance: [p(1, 2), is(point(3, 4), 'point', 'nothing', 'number')],
  manhattan3: [p3(1, 2, 3), is(point3(3, 4, 5), 'point3', 'nothing', 'number')],
  move3: [p3(1, 2, 3), p3(3, 4, 5)],
  difference3: [p3(1, 2, 3), p3(3, 4, 5)],
  samePoint3: [p3(1, 2, 3), p3(3, 4, 5)],
  dot3: [p3(1, 2, 3), p3(3, 4, 5)],
  cross3: [p3(1, 2, 3), p3(3, 4, 5)],
  scale3: [p3(1, 2, 3), number(2)],
  turnLeft: [p(0, 1)],
  turnRight: [p(0, 1)],
  reverse: [p(0, 1)],
  bounds: [points],
  bounds3: [is([point3(1, 2, 3)])],
  draw: [points],
  polygonArea: [points],
  latticePoints: [points],
  direction: [text('U')],
  facing: [text('U')],
  facings: [source('^v'), optional(text('^>v<'))],
  randomOutline: [random, number(2), number(2)],
  PointSet: [optional(points)],
  PointMap: [optional(is([[point(1, 2), 3]]))],
  interval: [number(1), number(9)],
  size: [range(1, 5)],
  contains: [range(1, 5), is(3, 'number', 'bigint', 'interval')],
  overlaps: [range(1, 5), range(4, 9)],
  intersect: [range(1, 5), range(4, 9)],
  subtract: [range(1, 5), range(4, 9)],
  shift: [range(1, 5), number(1)],
  merge: [is([interval(1, 5)])],
  mergedContains: [is([interval(1, 5)]), integer(2)],
  volume: [box(1)],
  intersectBoxes: [box(1), box(2)],
  subtractBox: [box(1), box(2)],
  shiftBox: [box(1), numbers(1, 1)],
  code: [text('#')],
  randomMaze: [random, number(2), number(2)],
  breadthFirst: [is(search)],
  dijkstra: [is(search)],
  floodFill: [is(search)],
  findCycle: [data(1), call(() => 0), optional(call(same))],
  stateAfter: [data(1), call(() => 0), integer(9), optional(call(same))],
  findLoop: [is({ step: () => true, save: () => 0, isBackAt: () => true })],
  firstWhere: [number(0), number(9), call(same)],
  memo: [call(same), optional(call(same))],
  Graph: [options({ directed: true })],
  allDistances: [graph, optional(is(['a'], 'texts'))],
  components: [graph],
  largestCliques: [graph],
  maximalCliques: [graph],
  minimumCut: [graph],
  topologicalOrder: [is(Graph.from(edges, { directed: true })), optional(call(() => 0))],
  assign: [lists],
  maximumMatching: [lists],
  shortestTour: [distances, options({ start: 0 })],
  longestTour: [distances, options({ start: 0 })],
  knotHash: [text('1,2')],
  tieKnots: [numbers(3, 4), optional(number(9)), optional(number(1))],
  readProgram: [source('#ip 5\nseti 7 0 1')],
  registersRead: [is(program.instructions[0])],
  evaluate: [is('addr'), number(0), number(1), numbers(1, 2)],
  findShape: [is(program), text('seti 7 _ a')],
  randomProgram: [random, is(['seti 7 _ a'], 'texts'), is({}, ...ALL)],
  Device: [is(program), options({ maxSteps: 9 })],
  Md5: [is(new Pool())],
};

/** For each class, how to get at its methods, and their arguments. */
const METHODS: Record<string, [make: () => object, Record<string, Argument[]>][]> = {
  BitSet: [
    [
      () => new lib.BitSet(),
      { add: [number(1)], has: [is(1, 'number', 'nan')], delete: [is(1, 'number', 'nan')] },
    ],
  ],
  Counter: [
    [
      () => new lib.Counter('aab'),
      { add: [any('a'), optional(number(2))], mostCommon: [optional(number(1))] },
    ],
  ],
  Deque: [
    [
      () => new lib.Deque([1, 2]),
      { at: [number(0)], rotate: [number(1)], push: [any(1)], unshift: [any(1)] },
    ],
  ],
  Heap: [[() => new lib.Heap(), { push: [any('a'), integer(1)] }]],
  UnionFind: [
    [() => new lib.UnionFind(20), { find: [number(1)], sizeOf: [number(1)], union: [number(1), number(2)] }],
  ],
  ValueMap: [
    [() => new lib.ValueMap(), { get: [data(1)], has: [data(1)], delete: [data(1)], set: [data(1), any(2)] }],
  ],
  ValueSet: [
    [
      () => new lib.ValueSet(),
      {
        has: [data(1)],
        add: [data(1)],
        delete: [data(1)],
        union: [list([1])],
        intersection: [list([1])],
        difference: [list([1])],
      },
    ],
  ],
  PointSet: [
    [
      () => new lib.PointSet(),
      {
        add: [place],
        has: [place],
        delete: [place],
        union: [points],
        intersection: [points],
        difference: [points],
      },
    ],
  ],
  PointMap: [
    [() => new lib.PointMap(), { get: [place], has: [place], delete: [place], set: [place, any(1)] }],
  ],
  Grid: [
    [
      () => Grid,
      {
        read: [source('.#'), marks],
        digits: [source('12')],
        filled: [number(1), number(1), any(0)],
        from: [is(['ab'], 'texts')],
      },
    ],
    [
      () => Grid.read('.#\n..'),
      {
        has: [place],
        at: [place],
        set: [place, any('#')],
        neighbours: [place],
        surrounding: [place],
        row: [number(0)],
        column: [number(0)],
        map: [call(same)],
        regions: [optional(call(same))],
        rotate: [],
        flip: [],
      },
    ],
  ],
  FlatGrid: [
    [
      () => FlatGrid,
      {
        read: [source('.#'), marks, options({ border: '#' })],
        digits: [source('12'), options({ border: 9 })],
        blank: [number(1), number(1), optional(mark), options({ thickness: 2 })],
      },
    ],
    [
      () => FlatGrid.read('.#\n..'),
      {
        indexOf: [number(0), number(0)],
        has: [number(0), number(0)],
        x: [number(5)],
        y: [number(5)],
        pointAt: [number(5)],
        isInside: [number(5)],
        find: [mark],
        findAll: [mark],
        count: [mark],
        distances: [is(5, 'number', 'numbers'), is('#', ...mark.kinds, 'function'), optional(numbers(1))],
        regions: [is('#', ...mark.kinds, 'function', 'nothing'), optional(numbers(1))],
      },
    ],
  ],
  Graph: [
    [
      () => Graph,
      { from: [is(edges), options({ directed: true })], fromLists: [lists, options({ directed: true })] },
    ],
    [
      () => Graph.from(edges),
      {
        add: [data('a')],
        has: [data('a')],
        idOf: [is('a')],
        neighboursOf: [is('a')],
        connect: [data('a'), data('c'), optional(number(1))],
        slotOf: [number(0), number(1)],
      },
    ],
  ],
  Machine: [
    [() => lib.Machine, { from: [source('99'), options({ maxSteps: 9 })] }],
    [
      () => lib.Machine.from('99'),
      {
        read: [integer(0)],
        write: [integer(1), integer(1)],
        send: [integer(1)],
        sendLines: [text('a')],
        run: [],
      },
    ],
  ],
  Assembunny: [
    [() => lib.Assembunny, { from: [source('inc a'), options({ maxSteps: 9 })] }],
    [() => lib.Assembunny.from('inc a'), { restart: [options({ a: 1 })] }],
  ],
  Device: [[() => new lib.Device(program), { run: [optional(number(0))] }]],
  Md5: [
    [
      () => new lib.Md5(new Pool()),
      { first: [text('a'), is({ zeros: 1 })], series: [text('a'), is({ to: 2 })], all: [is(['a'], 'texts')] },
    ],
  ],
};

/** These take any number of arguments. */
const VARIADIC = ['zip', 'cartesian', 'gcd', 'lcm', 'Machine.send', 'Machine.sendLines'];

/** One more argument, which looks as if it would count. */
const ONE_MORE: Record<string, unknown> = {
  ...Object.fromEntries(
    ['move', 'difference', 'samePoint', 'dot', 'cross', 'PointSet.add'].map((name) => [name, point(1, 1)]),
  ),
  ...Object.fromEntries(
    ['move3', 'difference3', 'samePoint3', 'dot3', 'cross3'].map((name) => [name, point3(1, 1, 1)]),
  ),
  ...Object.fromEntries(['overlaps', 'intersect', 'subtract'].map((name) => [name, interval(1, 2)])),
  ...Object.fromEntries(
    ['intersectBoxes', 'subtractBox', 'merge', 'pairs'].map((name) => [name, [interval(1, 2)]]),
  ),
  ...Object.fromEntries(
    `point point3 interval contains windows permutations subsets turnLeft turnRight Deque.push Deque.unshift
    UnionFind.union ValueSet.add ValueSet.has ValueMap.get ValueMap.has ValueMap.set Grid.rotate Grid.flip Machine.run`
      .split(/\s+/)
      .map((name) => [name, 7]),
  ),
  sortBy: 'descending',
  Heap: (a: number, b: number) => a - b,
  'Grid.neighbours': true,
};

const FROM_INSIDE =
  /Cannot (read|destructure|mix|convert|use 'in')|is not (a function|iterable)|Invalid (typed )?array|Do not know how|cannot be converted to a BigInt|call stack/;

type Callable = (...args: unknown[]) => unknown;
const library = lib as unknown as Record<string, Callable>;
const cases: [name: string, run: Callable, args: Argument[]][] = [
  ...Object.entries(CALLS).map(([name, args]): [string, Callable, Argument[]] => [
    name,
    (...given) => (/^[A-Z]/.test(name) ? Reflect.construct(library[name]!, given) : library[name]!(...given)),
    args,
  ]),
  ...Object.entries(METHODS).flatMap(([owner, groups]) =>
    groups.flatMap(([make, methods]) =>
      Object.entries(methods).map(([name, args]): [string, Callable, Argument[]] => [
        `${owner}.${name}`,
        (...given) => (make() as Record<string, Callable>)[name]!(...given),
        args,
      ]),
    ),
  ),
];

/** What is wrong with how a bad call ends, if anything. */
async function faultOf(run: Callable, given: unknown[]) {
  try {
    await run(...given);
    return 'gives a value';
  } catch (error) {
    const { message } = error as Error;
    return FROM_INSIDE.test(message) ? `fails inside: ${message}` : undefined;
  }
}

test('every exported function and class is tried', () => {
  const names = Object.keys(library).filter((name) => typeof library[name] === 'function');
  expect(names.filter((name) => !(name in CALLS || name in METHODS))).toEqual([]);
});

test.each(cases)('%s refuses the wrong kinds and counts of arguments', async (name, run, args) => {
  const right = args.map(({ value }) => value);
  await run(...right);

  const faults = new Set<string>();
  const attempt = async (what: string, given: unknown[]) => {
    const fault = await faultOf(run, given);
    if (fault) faults.add(`${what} ${fault}`);
  };
  for (let seed = 0; seed < 3; seed++) {
    const random = new Random(seed);
    for (const [at, { kinds }] of args.entries()) {
      for (const kind of ALL.filter((kind) => !kinds.includes(kind))) {
        await attempt(`${kind} at ${at}`, right.with(at, KINDS[kind](random)));
      }
      if (!kinds.includes('nothing') && !VARIADIC.includes(name))
        await attempt(`only ${at}`, right.slice(0, at));
    }
  }
  if (name in ONE_MORE) await attempt('one more', [...right, ONE_MORE[name]]);
  expect([...faults]).toEqual([]);
});

test.each(['Grid', 'FlatGrid', 'Machine', 'Assembunny'])('new %s(input) says how one is made', (name) => {
  expect(() => Reflect.construct(library[name]!, [Input.from('1')])).toThrow(
    new RegExp(`${name}\\.(read|from)\\(input\\)`),
  );
});
