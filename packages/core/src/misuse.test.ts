import * as core from './index.js';

const { add, chars, Input, int, Log, multiply, Pool, Random, solution, solve, threaded, word } = core;

/** A value of each kind. */
const KINDS = {
  number: 7,
  nan: NaN,
  bigint: 7n,
  string: 'abc',
  boolean: true,
  undefined: undefined,
  null: null,
  array: [4, 5],
  object: { x: 1, y: 2 },
  set: new Set([4, 5]),
  function: (value) => value,
  regexp: /1/,
  field: int,
};
/** What JavaScript says of a mistake that has got inside. */
const FROM_INSIDE =
  /Cannot (read|convert|destructure|use|mix)|is not (a function|iterable|a constructor)|Invalid value|argument must be/;

const input = (text = '12,34 ab\n\n56') => Input.from(text);
const found = (field) => input().scan`${field}`;
const field =
  (make) =>
  (...given) =>
    found(make(...given));
const method =
  (text, name) =>
  (...given) =>
    input(text)[name](...given);
const random =
  (name) =>
  (...given) =>
    new Random(1)[name](...given);
const pool =
  (name) =>
  (...given) =>
    new Pool()[name](...given);
const scanner =
  (name) =>
  (...given) => {
    const cursor = input('Game, 1').scanner();
    return [cursor[name](...given), cursor.at];
  };
const Day = solution({ params: { width: 1 }, part1: (_, { width }) => width, part2: () => 2 });
const work = threaded((first) => first);
const ranges = { to: 9, step: 3 };
const template = ((strings) => strings)`${0},`;

/** Each call, and for each argument a right value and the kinds that mean something there. */
const CALLS = {
  add: [add, [1, 'number bigint boolean'], [2, 'number bigint boolean']],
  multiply: [multiply, [2, 'number bigint boolean'], [3, 'number bigint boolean']],
  scaled: [core.scaled, [10, 'number'], [2, 'number'], [30, 'number undefined']],
  blockLetters: [core.blockLetters, [6, '']],
  readLetters: [core.readLetters, [core.blockLetters(6).H.join('\n'), 'string']],
  between: [field(core.between), [1, 'number bigint'], [20, 'number bigint']],
  chars: [field(chars), ['12', 'string'], ['ones', 'string']],
  token: [field(core.token), [/\d/, 'regexp'], ['ones', 'string']],
  oneOf: [field(core.oneOf), ['12', 'string'], ['34', 'string absent']],
  list: [field(core.list), [int, 'field'], [',', 'string undefined']],
  either: [field(core.either), [int, 'field'], [word, 'field absent']],
  optional: [field(core.optional), [int, 'field']],
  lazy: [field(core.lazy), [() => int, '']],
  pattern: [field(core.pattern), [template, ''], [int, 'field']],
  'int.map': [field((...given) => int.map(...given)), [String, 'function']],
  'int.where': [field((...given) => int.where(...given)), [(n) => n > 20, 'function'], ['large', 'string']],
  Input: [Input.from, ['text', 'string']],
  ...Object.fromEntries(
    [
      'lines',
      'records',
      'textLines',
      'words',
      'blocks',
      'trim',
      'int',
      'bigint',
      'numbers',
      'digits',
      'json',
    ].map((name) => [`input.${name}`, [method('101', name)]]),
  ),
  ...Object.fromEntries(
    ['read', 'each', 'scan'].map((name) => [
      `input.${name}`,
      [method('1,', name), [template, ''], [int, 'field']],
    ]),
  ),
  'input.record': [method('a\nb', 'record'), [1, 'number']],
  'input.halves': [method('a\n\nb', 'halves'), ['a gap', 'string']],
  'input.split': [method('a,b', 'split'), [',', 'string regexp undefined']],
  'input.cut': [method('a,b', 'cut'), [',', 'string regexp'], ['a comma', 'string']],
  'input.slice': [method('abcd', 'slice'), [1, 'number undefined null'], [3, 'number undefined']],
  'input.match': [method('ab', 'match'), [/(a)b/, 'regexp'], ['ab', 'string']],
  'input.matchAll': [method('ab', 'matchAll'), [/\w/, 'regexp']],
  'input.oneOf': [method('on', 'oneOf'), ['on', 'string'], ['off', 'string']],
  'input.ints': [method('1;2', 'ints'), [';', 'string regexp']],
  'scanner.accept': [scanner('accept'), ['Game', 'string']],
  'scanner.keyword': [scanner('keyword'), ['Game', 'string']],
  Random: [(...given) => new Random(...given).int(0, 1e6), [1, 'number undefined null']],
  'random.int': [random('int'), [1, 'number'], [1000, 'number']],
  'random.chance': [random('chance'), [1, 'number']],
  'random.pick': [random('pick'), [[1, 2, 3], 'array string']],
  'random.shuffle': [random('shuffle'), [[1, 2, 3], 'array string set']],
  'random.sample': [random('sample'), [[1, 2, 3], 'array string set'], [2, 'number']],
  'random.text': [random('text'), [4, 'number'], ['xy', 'string array undefined']],
  'random.names': [random('names'), [2, 'number'], [3, 'number']],
  threaded: [(...given) => typeof threaded(...given), [() => 1, 'function']],
  Pool: [pool('map'), [work, ''], [[1, 2], 'array set string'], [0, 'number']],
  'pool.mapRanges': [pool('mapRanges'), [work, ''], [ranges, ''], [0, 'number']],
  'pool.findFirst': [pool('findFirst'), [work, ''], [ranges, ''], [0, 'number']],
  'ranges.to': [(to) => new Pool().mapRanges(work, { to, step: 3 }), [9, 'number']],
  'ranges.from': [(from) => new Pool().mapRanges(work, { ...ranges, from }), [1, 'number undefined']],
  solve: [solve, [Day, ''], ['text', 'string'], [{ part: 1 }, 'object undefined field']],
  'options.part': [(part) => solve(Day, 'text', { part }), [1, 'undefined null nan']],
  'options.params': [(params) => solve(Day, 'text', { params }), [{ width: 2 }, 'undefined']],
  'options.replace': [(replace) => solve(Day, 'text', { replace }), [[[Log, {}]], '']],
  solution: [(...given) => solve(solution(...given), 'text'), [{ part1: () => 1 }, '']],
  'definition.parse': [
    (parse) => solve(solution({ parse, part1: (n) => n }), 'text'),
    [() => 1, 'function undefined'],
  ],
  'definition.part2': [
    (part2) => solve(solution({ part1: () => 1, part2 }), 'text'),
    [() => 2, 'function undefined null nan'],
  ],
  refuse: [
    (...given) => solve(solution({ part1: () => core.refuse(...given) }), 'a\nb').catch(lineOf),
    ['no', 'string'],
    [{ record: 1 }, 'undefined'],
  ],
};
/** Values, what takes no argument or gives no value, and what only declares or draws a day's working. */
const UNCALLED =
  'bigint char digit here int letters natural rest word inject injectable InputError Log Progress Screen Solution todo styled mistakes Show working';

function lineOf(error) {
  if (error instanceof core.InputError) return error.line;
  throw error;
}

const shown = (value) =>
  JSON.stringify(value, (_, item) => (item instanceof Input || typeof item === 'bigint' ? `${item}` : item));

test('every export is tried', () => {
  expect(Object.keys(core).filter((name) => !(name in CALLS) && !UNCALLED.split(' ').includes(name))).toEqual(
    [],
  );
});

test.each(Object.keys(CALLS))('%s gives the right value or a clear error', async (name) => {
  const [call, ...places] = CALLS[name];
  const right = shown(await call(...places.map(([value]) => value)));
  const seeded = new Random(1);
  const faults = new Set();
  for (let round = 0; round < 200; round++) {
    const kinds = places.map(([, meant]) =>
      seeded.chance(0.5)
        ? 'right'
        : seeded.pick(Object.keys(KINDS).filter((kind) => !meant.split(' ').includes(kind))),
    );
    const count = seeded.pick(['same', 'same', 'same', 'more', 'fewer']);
    if (count === 'more') kinds.push(seeded.pick(Object.keys(KINDS)));
    if (count === 'fewer' && !/undefined|absent/.test(places.at(-1)?.[1])) kinds.pop();
    // These take any number, and a second argument of `optional` is its default.
    if (kinds.length > places.length && /^(optional|oneOf|either|random\.names)$/.test(name)) continue;
    try {
      const value = shown(
        await call(...kinds.map((kind, at) => (kind === 'right' ? places[at][0] : KINDS[kind]))),
      );
      if (value !== right) faults.add(`(${kinds}) gives ${value}`);
    } catch (error) {
      if (FROM_INSIDE.test(error.message)) faults.add(`(${kinds}) throws ${error.message}`);
    }
  }
  expect([...faults].slice(0, 5)).toEqual([]);
});

test.each([
  [() => multiply(2, 3, 4), '[a, b, c].reduce(multiply)'],
  [() => input().int(2), 'parseInt'],
  [() => input().split(',', 1), 'slice(0, 2)'],
  [() => input().halves(':'), "cut(':')"],
  [() => input()[0], 'line.text[0]'],
  [() => Array.from(input()), 'line.text[0]'],
  [() => new Input('text'), 'Input.from'],
  [() => input().scan`(\d+)`, 'not a regular expression'],
  [() => chars('a-z'), 'no ranges'],
  [() => chars('.', '#'), "chars('.#')"],
  [() => core.between(9, 1), 'between(1, 9)'],
  [() => core.optional(int, word), 'one field'],
  [() => new Random(1).int(6, 1), 'int(1, 6)'],
  [() => new Random(1).pick('on', 'off'), "pick(['on', 'off'])"],
  [() => new Random(0.5), 'whole number'],
  [() => solution({ part1: () => 1, partTwo: () => 2 }), 'Name it `part2`'],
  [() => solution({ part1: () => 1, services: { log: new Log() } }), 'names classes'],
  [() => solve(Day, 'text', { width: 2 }), 'params: { width: 11 }'],
  [() => core.injectable(Day), '@injectable()'],
  [() => core.inject(Day, undefined, 0), '@inject(ItsClass)'],
  [() => new Pool().mapRanges(work, { to: Infinity, step: 1 }), 'findFirst'],
  [
    () =>
      new Pool().findFirst(
        threaded((from) => from > 3),
        ranges,
      ),
    'needs `undefined`',
  ],
  [
    () =>
      new Pool().map(
        threaded(async () => 1),
        [1],
      ),
    'cannot be async',
  ],
])('slip %#, whose arguments are of the right kinds, says what to write', async (call, advice) => {
  await expect((async () => call())()).rejects.toThrow(advice);
});

test('add and multiply still serve a reduce', () => {
  expect([[2, 3, 4].reduce(multiply), Int32Array.of(2, 3, 4).reduce(add)]).toEqual([24, 9]);
  const values = new Set([2, 3, 4]).values();
  // Node 20's iterators have no methods.
  expect(values.reduce ? values.reduce(add) : 9).toBe(9);
});

test('an input has the length of its text', () => {
  expect(
    input('abc\nde')
      .lines()
      .map(({ length }) => length),
  ).toEqual([3, 2]);
});

test('a threaded function may fill one array again and again', async () => {
  const result = [0];
  expect(
    await new Pool().map(
      threaded((n) => result.fill(n)),
      [1, 2],
    ),
  ).toEqual([[1], [2]]);
});
