import type { Part } from '@adventkit/core/host';
import { choose, chooseAt, isClear, withLoneValuePlaced } from './choice.js';
import { cluesByPattern, cluesIn } from './output.js';
import { ownDayIn } from './own-day.js';
import { cluesInBoth } from './streams.js';
import type { Shape } from './values.js';

const HI = '#..#.###.\n#..#..#..\n####..#..\n#..#..#..\n#..#..#..\n#..#.###.';

const byPart = <Value>(values: (Value | undefined)[]) =>
  new Map(
    values.flatMap((value, index) => (value === undefined ? [] : [[(index + 1) as Part, value] as const])),
  );
const cluesOf = (stdout: string, shapes: Shape[] = ['integer', 'integer']) => cluesIn(stdout, byPart(shapes));

function read(stdout: string, shapes?: Shape[], right: (string | undefined)[] = []) {
  const chosen = choose(cluesOf(stdout, shapes), byPart(right));
  return [chosen.get(1)?.answer, chosen.get(2)?.answer];
}

test.each([
  'Part 1: 35\nPart 2: 46\n',
  'debug 7\r\np2 = 46\r\np1 = 35\r\nbye\r\n',
  'p1=35 p2=46',
  '35\n46\nRun options: --seed 7\nFinished in 0.1s, 15.1 runs/s, 62.5 assertions/s.\n2 runs, 8 assertions, 0 failures',
  '7\n12\nQ1: 35\nQ2: 46',
  'Puzzle 1 solution: 35\n7\nPuzzle 2 solution: 46\n9',
  'result_a: 35\n7\nresult_b: 46\n9',
  'Teil 1: 35\nTeil 2: 46',
  'Day: 3 | Part: 2 | Result: 46\nDay: 3 | Part: 1 | Result: 35',
  'silver 35\nshiny gold 2\ngold 46\n7 bags',
  'Day 3, part one: the sum is 35.\nDay 3, part two: the sum is 46.',
  '\x1b[1mPart 1\x1b[0m: \x1b[32m35\x1b[0m (1.2 ms)\nPart 2: 46 [took 3s]',
  'Part 1: 35\nPart 1 took 12 ms\nPart 2: 46\nPart 2 time: 0.5',
  '--- Part 1 ---\n35\n\n--- Part 2 ---\n46',
  'Part 1 (in 0.3ms):\n35\nPart 2 (in 12ms):\n46\nTotal time: 12.3ms',
  "{'part_a': 35, 'part_b': 46}",
  'Part 1: the rocket needs 35 units\nPart 2: 46 in 3 ms',
  'Part 1: 35 (expected 36)\nPart 2: 46, should be 47',
  'Part 1: 35\nPart 2: 46\nPart 1 (example): 8\nPart 2 test: 9',
  '35 <- part 1\n46 <- part 2',
  'Part 1: you got the expected result, 35\nPart 2: you got the expected result, 46',
  '2018-09 Part 1 Time: 1.5s\n35\n2018-09 Part 2 Time: 2.5s\n46',
  '2023/12/01 06:00:01 First star: 35\n2023/12/01 06:00:01 Second star: 46',
  'working\n35\n46\n',
  'Advent of Code 2023, day 7\n35\n46\nDone!',
  '35.0\n46n\nElapsed: 3 ms',
  '(35, 46)',
  '[1] 35\n[1] 46',
  "35\n46\n{ '620': [] }",
  'Day 8.2: 46\nDay 8.1: 35',
  'reading day8_1.txt\n35\n46',
  'Day 08b: 46\nDay 08a: 35',
  'Part 1 INCORRECT: expected 36, got 35\nPart 2 CORRECT: 46',
  '35 46 elapsed time (microseconds) : 259',
  '--- 1 ---\n35\n--- 2 ---\n46',
  '35\nPart One finished in 0.0257\n46\nPart Two finished in 1.2397',
  "Namespace(input='in', part2=False, verbose=False)\n35\n46",
])('%j has both answers, and needs no help', (stdout) => {
  expect([read(stdout), isClear(cluesOf(stdout))]).toEqual([['35', '46'], true]);
});

test.each([
  'Santa has 35 nice kids.\nNow he has 46 nice kids.',
  'It starts at the 35th letter\nThe message starts at the 46th letter',
  'The 2020th number is 35\nThe 30000th number is 46',
  'Part 1: the total is 35 after 20 rounds\nPart 2: the total is 46 after 10000 rounds',
  '35\nPart 2: 46',
  'It took 35 steps.\nIt took 46 steps.\n/tmp/1/input.txt',
  'read 1000 lines\n35\nstep 4\n46',
])('%j most likely has both answers', (stdout) => {
  expect([read(stdout), isClear(cluesOf(stdout))]).toEqual([['35', '46'], false]);
});

test.each([
  'Solution: 10036s',
  'Time: 10036 seconds',
  'It took 10036 minutes',
  'Elapsed: 10036 s (took 2 s)',
  'Time: 10036 s, expected 20000 s',
])('%j has a time that is too long to be a run’s', (stdout) =>
  expect(read(stdout)).toEqual(['10036', undefined]),
);

test.each([
  ['after a log with no newline', (count: number) => `${'12 * 34 + '.repeat(count)}Total: 35`],
  ['beside a list', (count: number) => `[${'12, '.repeat(count / 100)}7] gives 35`],
])('an answer %s has one place, however long that is', (_, printed) => {
  const placeOf = (count: number) =>
    cluesOf(printed(count))
      .get(1)!
      .all.find(({ answer }) => answer === '35')!.place;
  expect(placeOf(2)).toBe(placeOf(300));
});

test('an answer after the day’s number may look like a year', () => {
  expect(read('Day 8: 2019')).toEqual(['2019', undefined]);
});

test.each([
  ['The pass code is: [2 7 C A 4]', 'capitals', '27CA4'],
  ["order ['b', 'a', 'e', 'd', 'c']", 'word', 'baedc'],
  ['Answer: [5, 1, 5, 8, 9, 1, 6, 7, 7, 9]', 'integer', '5158916779'],
] as const)('%s spells its answer out', (stdout, shape, answer) => {
  expect(read(stdout, [shape])).toEqual([answer, undefined]);
});

test('a picture is the answer, although its part’s line has none', () => {
  expect(read(`Part 1: 35\n${HI}\nPart 2: None`, ['integer', 'letters'], ['35', 'HI'])).toEqual(['35', 'HI']);
});

test('a picture of one letter that spells nothing is no answer', () => {
  const picture = 'O O   O O O\n'.repeat(6);
  expect(cluesOf(picture, ['integer', 'letters']).get(2)).toEqual({ all: [], picture: picture.trimEnd() });
});

test('a lone line is part 1, unless it is the right answer to part 2', () => {
  expect(read('35')).toEqual(['35', undefined]);
  expect(read('x = 1\ny = 2\n35')).toEqual(['35', undefined]);
  expect(read('46', undefined, ['35', '46'])).toEqual([undefined, '46']);
  expect(read('7\n1=-0', ['capitals'])).toEqual(['1=-0', undefined]);
});

test('the right answers tell which of several values is meant', () => {
  expect(read('Part 1: 350 of 1000\nPart 2: 460 of 1000', undefined, ['350', '460'])).toEqual(['350', '460']);
  expect(read('Part 1: 350\nPart 1: 460', undefined, ['350', '460'])).toEqual(['350', '460']);
  expect(read('total 350\nseen 7\nseen 8\nbest 460\nvisited 9', undefined, ['350', '460'])).toEqual([
    '350',
    '460',
  ]);
});

test('a count that passes through the right answer, or expects it, has not given it', () => {
  expect(read('346\n347\n348\n349\n350\n351', ['integer'], ['350'])).toEqual(['351', undefined]);
  expect(read('Part 2: 525 (expected 536)', undefined, ['1', '536'])).toEqual([undefined, '525']);
});

test('an answer may be a list, a code, a word or a picture', () => {
  expect(read('Part 1: [4, 6, 3]\nPart 2: 0123', ['numbers', 'integer'])).toEqual(['4,6,3', '0123']);
  expect(read('26 85\n(1, 2)', ['numbers', 'numbers'])).toEqual(['26,85', '1,2']);
  expect(read('Part 1: x=26, y=85', ['numbers'])).toEqual(['26,85', undefined]);
  expect(read('Part 1: 1,234,567\nPart 2: -3')).toEqual(['1234567', '-3']);
  expect(read("Part 1: 7\nPart 2: 'co,de,ka'", ['integer', 'word'])).toEqual(['7', 'co,de,ka']);
  expect(read('Part 1: CMZ\nPart 2: 1,2', ['any', 'any'])).toEqual(['CMZ', '1,2']);
  for (const stdout of [`Part 1: 35\nPart 2:\n${HI}`, `35\n${HI}`])
    expect(read(stdout, ['integer', 'capitals'])).toEqual(['35', 'HI']);
});

test.each(['', 'done', 'Part 1: None', 'Part 1: 1e+21', 'Part 1: 3.5'])('%j has no answer', (stdout) => {
  expect(read(stdout)).toEqual([undefined, undefined]);
});

test('a part that is named and has no value is not passed over', () => {
  expect(cluesOf('Part 1: 35\nPart 2: undefined').get(2)!.emptyLine).toBe('Part 2: undefined');
});

test('once the places are settled, a missing line does not shift the parts', () => {
  const places = new Map([...choose(cluesOf('35\n46'), new Map())].map(([part, { place }]) => [part, place]));
  expect(chooseAt(cluesOf('1\n2'), places).get(1)!.answer).toBe('1');
  expect(chooseAt(cluesOf('1'), places).size).toBe(0);
});

test('a pattern of the owner’s decides', () => {
  const clues = cluesByPattern('a 1 b\na 35 b\n46 left', String.raw`a (?<part1>\d+)|^(?<part2>\d+)`, [1, 2]);
  expect([...clues.values()].map(({ likeliest }) => likeliest!.answer)).toEqual(['35', '46']);
});

test('letters are read with a space between their cells, and a picture that is not letters is not passed over', () => {
  const spaced = HI.replaceAll('.', ' ').replace(/.(?=.)/g, '$& ');
  expect(read(`35\n${spaced}`, ['integer', 'capitals'])).toEqual(['35', 'HI']);
  const garbled = HI.replace('####', '#.##');
  expect(cluesOf(`35\n${garbled}`, ['integer', 'letters']).get(2)!.picture).toBe(garbled);
});

test('a None in the place of part 2 is not passed over', () => {
  expect(cluesOf('35\nNone').get(2)!.emptyLine).toBe('None');
  expect(read('35\nNone\n46\nNone')).toEqual(['35', '46']);
});

test('part 1 may stand in a table of the steps of part 2, and a dump of data is no answer', () => {
  const table = [61, 257, 64, 47, 37].map((trees, slope) => `slope ${slope} hits ${trees}\n`).join('');
  expect(read(`${table}product 1744787392`, undefined, ['257', '1744787392'])).toEqual(['257', '1744787392']);
  expect(read('[1, 2, 3, 4, 5, 6, 7, 8, 9]\nThe sum is 45')).toEqual(['45', undefined]);
});

test('a lone wrong value is held to the part that is meant, or else to the one that it is near', () => {
  const right = byPart(['176', '5872458240']);
  const partOf = (stdout: string, meant?: Part) => [
    ...withLoneValuePlaced(choose(cluesOf(stdout), right), right, meant).keys(),
  ];
  expect([partOf('5747512320'), partOf('170'), partOf('170', 2), partOf('5747512320', 1)]).toEqual([
    [2],
    [1],
    [2],
    [1],
  ]);
});

test('a part that is named on standard error counts, unless an error only quotes it', () => {
  const answersWith = (stderr: string) => {
    const clues = cluesInBoth({ stdout: 'Part 1: 35', stderr, failure: 'ended with status 1' }, cluesOf);
    return [...choose(clues, new Map())].sort().map(([, { answer }]) => answer);
  };
  expect(answersWith('Part 2: 46')).toEqual(['35', '46']);
  expect(answersWith('  print("Part 2:", seen[0])\nIndexError: list index out of range')).toEqual(['35']);
});

test.each([
  '(node:238) [MODULE_TYPELESS_PACKAGE_JSON] Warning: Module type of file:///day4.js is not specified.\nReparsing as ES2015.\n(Use `node --trace-warnings ...` to show where)',
  '(node:238) ExperimentalWarning: Type Stripping is an experimental feature',
  'day4.py:12: SyntaxWarning: invalid escape sequence\n  cells = line[3]',
  'day4.rb:12: warning: already initialized constant N',
  'Use of uninitialized value $row[3] in addition (+) at day4.pl line 12, <STDIN> line 5.',
  'Picked up JAVA_TOOL_OPTIONS: -Xmx 512',
])('an interpreter’s warning holds no answer: %s', (warning) => {
  const answerIn = (stderr: string) => choose(cluesInBoth({ stdout: '', stderr }, cluesOf), new Map());
  expect([answerIn(warning).size, answerIn(`${warning}\n35`).get(1)?.answer]).toEqual([0, '35']);
});

test('a letter and a number within a line name no part', () => {
  expect(['P 1 35', 'chars: P 1 35'].map((line) => cluesOf(line).get(1)?.likeliest?.certainty)).toEqual([
    'named',
    'guess',
  ]);
});

test.each([
  ['71892 at day1.pl line 8, <A> line 132.', '71892'],
  ['Modification of non-creatable array value attempted, subscript -1 at day1.pl line 8.', undefined],
])('what Perl dies with may be its answer: %s', (stderr, answer) => {
  const clues = cluesInBoth({ stdout: '', stderr, status: 25, failure: 'ended with status 25' }, cluesOf);
  expect(choose(clues, new Map()).get(1)?.answer).toBe(answer);
});

test('a point may have another number beside it, unless commas join them', () => {
  const pointIn = (stdout: string) => read(stdout, ['numbers'], ['86,118'])[0];
  expect(['crash at 86 118 111', '111 86 118', '86,118,111'].map(pointIn)).toEqual([
    '86,118',
    '86,118',
    '86,118,111',
  ]);
});

describe('below a heading', () => {
  const log = 'step 1\nstep 2\nstep 3\nstep 4\nstep 5\n';

  test('the answer may stand between a log and a last debug line', () => {
    expect(read(`Part 1\n${log}best 1641\nsum 99`, ['integer'], ['1641'])[0]).toBe('1641');
  });

  test('a debug line does not stand in for a bare answer that is missing', () => {
    const { place } = cluesOf('Part 1\ncpu 1,2,3\n6,3,3', ['numbers']).get(1)!.likeliest!;
    const answerIn = (stdout: string) =>
      chooseAt(cluesOf(stdout, ['numbers']), byPart([place])).get(1)?.answer;
    expect([answerIn('Part 1\ncpu 0,7,0\n5,6'), answerIn('Part 1\ncpu 0,7,0\n7')]).toEqual([
      '5,6',
      undefined,
    ]);
  });

  test('a value keeps its part, though it is alone and the other is meant', () => {
    const chosen = choose(cluesOf(`Part 1\n${log}total 35`), new Map());
    expect([...withLoneValuePlaced(chosen, new Map(), 2).keys()]).toEqual([1]);
  });

  test('a value keeps its place when the other part has none', () => {
    const places = byPart([cluesOf(`Part 1\n${log}total 35`).get(1)!.likeliest!.place, 'nowhere']);
    expect(chooseAt(cluesOf('Part 1\nstep 1\ntotal 8'), places).get(1)?.answer).toBe('8');
  });
});

test('an id is an answer only where it is the right one', () => {
  const stdout = 'area: 35\nintact: #506 @ 261 102';
  expect(read(stdout, undefined, ['35', '506'])).toEqual(['35', '506']);
  expect(read(stdout, undefined, ['35', '507'])[1]).not.toBe('506');
});

test('the first of many crashes answers part 1, and has one place however many follow', () => {
  const crashes = (count: number) =>
    `${Array.from({ length: count }, (_, i) => `crash at ${10 + i},7\n`).join('')}last cart at 3,4`;
  const shapes: Shape[] = ['numbers', 'numbers'];
  const { place } = choose(cluesOf(crashes(12), shapes), byPart(['10,7', '5,5'])).get(1)!;
  expect(chooseAt(cluesOf(crashes(2), shapes), byPart([place])).get(1)?.answer).toBe('10,7');
});

test.each([
  ['Day 1: 7\nDay 2 part 1: 35\nDay 2 part 2: 46\nDay 3 part 1: 8\nDay 3 part 2: 9'],
  ['-- Day 1 --\n1\n2\n-- Day 2 --\n35\n46\n-- Day 3 --\n8\n9'],
  ['Day 2 part 1: 35\nDay 1 part 2: 46'],
  ['Day 1: 5\nDay 2: 6\nDay 80: 7\nPart 1: 35\nPart 2: 46'],
])('of %j, day 2 has its own answers', (stdout) => {
  expect(read(ownDayIn(stdout, 2))).toEqual(['35', '46']);
});

test('an answer is found right below its heading, above the log of the next part', () => {
  const log = ['0', '[ab 5]', '[cd 7]', '[ef 1]', '[gh 2]', '[ij 9]'].join('\n');
  expect(read(`Part 1:\nThe sum is 35\n${log}\nPart 2: 46`, undefined, ['35', '46'])).toEqual(['35', '46']);
});

test.each(['pt1 3500', 'The sum is 3500.'])('%s is found between two long logs', (line) => {
  const log = Array.from({ length: 400 }, (_, step) => `step ${step} at (1, 2)`).join('\n');
  expect(read(`${log}\n${line}\n${log}\n46`, undefined, ['3500', '46'])).toEqual(['3500', '46']);
});

test('a number in a dump of data is not the answer by chance', () => {
  const dump = Array.from({ length: 90 }, (_, i) => `[${'x'.repeat(i + 1)} cid:${100 + i} year:2020 size:5]`);
  expect(read(`${dump.join('\n')}\nValid: 110`, ['integer'], ['111'])[0]).toBe('110');
});

test('a picture that is not letters does not make way for a number', () => {
  const clues = cluesOf(`total 300\nsum 300\n${'#.#..##.#..#\n'.repeat(6)}`, ['integer', 'letters']).get(2)!;
  expect([clues.all, clues.picture]).toEqual([[], expect.stringContaining('#.#')]);
});

test.each([
  [`${'NEWS'.repeat(500)}: Part 1: 35, Part 2: 46`],
  [`Part 1: 35 by ${'NEWS'.repeat(500)}\n${'NEWS'.repeat(500)} -> 46`],
])('an answer may stand at an end of a long line (%#)', (stdout) => {
  expect(read(stdout)).toEqual(['35', '46']);
});

test.each([`(350, [${'(1, 2), '.repeat(200)}(3, 4)])`, '({0: 1, 1: 1}, 350)'])(
  'a number is read in a tuple that also has data (%#)',
  (stdout) => expect(read(stdout)).toEqual(['350', undefined]),
);

test('answers that are printed several times are found, whichever comes last', () => {
  expect(read('350\n460\n350\n460\n350', undefined, ['350', '460'])).toEqual(['350', '460']);
});

test.each([
  ["The best is 350 ['Ann', 'Bob', 'Eve']", "The best is 46 ['Bob', 'Zoe']", '46'],
  ['Rome -> Oslo -> Bern = 350', 'Oslo -> Riga = 46', '46'],
  ['Comet flew 350 km', 'Vixen flew 46 km', '46'],
  ['Comet flew 350 km', 'Vixen flew 46 km\nCupid flew 35 km', undefined],
  ['Total 350', 'Count 46', undefined],
])('the place of the answer in %j has in %j the value %s', (first, second, answer) => {
  const { place } = cluesOf(first, ['integer']).get(1)!.likeliest!;
  expect(chooseAt(cluesOf(second, ['integer']), byPart([place])).get(1)?.answer).toBe(answer);
});

test('a column of numbers is not taken for the letter L', () => {
  expect(read('1\n1\n1\n1\n1\n51316', ['integer'])).toEqual(['51316']);
});

test('the end of a part is no heading', () => {
  expect(read('35\nEND OF PART1\n46\nEND OF PART2')).toEqual(['35', '46']);
});

test('a remark in brackets names no part', () => {
  expect(read('Wire a is 35\nWire a (after b was given the part 1 solution) is 46')).toEqual(['35', '46']);
});

test('a product in a log names no part', () => {
  expect(read('Region Q 1*4=4\nRegion Q 2*4=8\nTotal: 350', undefined, ['350', '460'])[0]).toBe('350');
});

test('block letters are read from an array of NumPy’s', () => {
  const rows = HI.split('\n').map((row) => `[ ${[...row].join(' ')}]`);
  expect(read(`[${rows.join('\n ')}]`, ['capitals'])[0]).toBe('HI');
});

test('the code of part 2 is not read as part 1 when it happens to have no letter', () => {
  const shapes: Shape[] = ['integer', 'capitals'];
  const chosen = choose(cluesOf('14221\nA6B35', shapes), byPart(['14221', 'A6B35']));
  const places = byPart([chosen.get(1)!.place, chosen.get(2)!.place]);
  expect(chooseAt(cluesOf('77885\n55666', shapes), places).get(1)?.answer).not.toBe('55666');
});

test('a long list does not hide the value before it', () => {
  expect(
    read('Near cost is 35 by [1, 2, 3, 4, 5, 6, 7, 8, 9]\nFar cost: 46 [(1, 2), (3, 4), (5, 6), (7, 8)]'),
  ).toEqual(['35', '46']);
});

test.each([
  ['{valid=35, invalid=7}', '{invalid=2, valid=4}', '{invalid=1}'],
  ['Counter({True: 35, False: 7})', 'Counter({False: 9, True: 4})', 'Counter({False: 1})'],
  ['{true=>35, false=>7}', '{false=>2, true=>4}', '{false=>1}'],
  ['map[false:7 true:35]', 'map[true:4]', 'map[false:1]'],
])('the answer in %s is found again by its key', (whole, other, without) => {
  const cluesFor = (map: string) => cluesOf(`Part 1: ${map}`, ['integer']);
  const { place } = choose(cluesFor(whole), byPart(['35'])).get(1)!;
  const answers = [other, without].map((map) => chooseAt(cluesFor(map), byPart([place])).get(1)?.answer);
  expect(answers).toEqual(['4', undefined]);
});

test('a tuple of two numbers and their data has an answer, but hardly two', () => {
  const tuple = '(35, 46, [(1, 2), (3, 4), (5, 6), (7, 8)])';
  expect([read(tuple, undefined, ['35', '99']), isClear(cluesOf(tuple))]).toEqual([['35', undefined], false]);
});

test('a line that says "answer" goes before the bare values above it', () => {
  expect(read('12\n-5\n28\nans: 35', ['integer'])).toEqual(['35', undefined]);
});

test.each(['TODO', 'not yet implemented'])('"%s" is no answer, where that is a word', (words) => {
  expect(read(`Part 1: abcdef\nPart 2: ${words}`, ['word', 'word'])).toEqual(['abcdef', undefined]);
});

test('a warning of Elixir’s has no answer', () => {
  const stderr =
    '    warning: variable "x" is unused\n    │\n 12 │   x = 35\n    │   ~\n    │\n    └─ day7.exs:12:3\n';
  expect(cluesInBoth({ stdout: '', stderr }, cluesOf).get(1)!.all).toEqual([]);
});
