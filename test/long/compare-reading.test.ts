// How `aoc compare` reads what a program prints.
import { file, inputOf, SAY } from '../support/repository.js';
import { box, compare, own, RIGHT, WRONG } from '../support/rocket-program.js';

describe('a right program is not accused for', () => {
  test.each([
    [
      'debug lines before a bare answer',
      `console.log('mass', masses[0]); console.log(masses.length); console.log(one);`,
      '--part 1',
    ],
    [
      'sentences',
      'console.log(`The rocket needs ${one} units of 3 kinds.`); console.log(`With fuel it needs ${two} for 100 modules.`);',
      '',
    ],
    [
      'a listing of the data above its one answer',
      `for (const mass of masses) console.log(mass % 2 ? 'odd' : 'even', mass, 'x'.repeat(1 + mass % 9)); console.log('Fuel:', two);`,
      '',
    ],
    [
      'a part that it says is not done',
      `console.log('Part 1:', one); console.log('Part 2 - Not done yet...');`,
      '',
    ],
    ['ending with its answer as an exit message', 'console.error(`It needs ${one}`); process.exit(1);', ''],
    [
      'leaving with status 1 at its one answer',
      `console.log('count', masses.length); console.log('Result:', two); process.exit(1);`,
      '',
    ],
    ['a count in the sentence of its one answer', 'console.log(`It takes ${one} for ${masses.length}`);', ''],
    ['the answer to an example above its one answer', 'console.log(34); console.log(one);', ''],
    ['the answer to an example above part 2', 'console.log(34241); console.log(two);', ''],
    ['a bare count above its answer to part 1', 'console.log(masses.length); console.log(one);', ''],
    [
      'a list above its one answer, with an item near the other',
      'console.log([17, two - 9, 23, 31]); console.log(one);',
      '',
    ],
    ['printing its one answer twice', 'console.log(one); console.log("Fuel:", one);', ''],
    ['a dump of registers, of which one is part 2', 'console.log({ a: two, b: masses[0], c: 0, d: 0 });', ''],
    [
      'a log of bare numbers above part 2',
      'for (const mass of masses) console.log(mass % 14); console.log(two);',
      '',
    ],
    [
      'a listing with gaps of any width above part 2',
      `for (const mass of masses) console.log(' '.repeat(mass % 7), ...masses.slice(0, 4 + (mass % 4))); console.log('Sum:', two);`,
      '',
    ],
    [
      'printing more than a pipe holds, and leaving at once',
      `for (let i = 0; i < 2e4; i++) process.stdout.write('.'); console.log('.'.repeat(1e6));\n${SAY}; process.exit();`,
      '',
    ],
    ['a point above part 2', 'console.log(-masses[0], one + 50); console.log(two);', ''],
    ['a remark that a part is done', `console.log('Part 1 done!'); console.log(two);`, ''],
    [
      'a listing above its answer, whose last value is near the other',
      `for (const mass of masses) console.log('x'.repeat(mass % 40), 'has', two - 1, 'ok'); console.log(one);`,
      '',
    ],
    [
      'saying how long its input is, above its one answer',
      `console.log('Read', masses.length, 'lines'); console.log('Fuel:', two);`,
      '',
    ],
    [
      'a log that names the parts on standard error, beside debug lines',
      `console.log(masses.slice(0, 5).join(' ')); console.error('12:30:01 Part 1:', one, '\\nPart 2:', two);`,
      '',
    ],
    [
      'counts that name the parts on standard error',
      `console.error('Part 1:', masses.length, 'modules'); console.log('It needs', one, '\\nand then', two);`,
      '',
    ],
    ['the number of lines, bare above part 2', 'console.log(masses.length); console.log(two);', ''],
    ['two ways to part 2', 'console.log(two); console.log(two);', ''],
    ['a bare null below part 1', 'console.log(masses.length === 1 ? two : one); console.log(null);', ''],
    [
      'a count and a list in the tuple of its one answer',
      'console.log(`(${one}, ${masses[0]}, [${masses}])`);',
      '',
    ],
    ['part 2 alone', 'console.log(two);', ''],
    ['a number after its answers', 'console.log(one); console.log(two); console.log(masses.length);', ''],
  ])('%s', async (_, say, flags) => {
    expect(await compare(RIGHT + say, flags)).toMatchObject({ status: 0, agree: true });
  });

  test.each([
    ['an assumption about the size', '1'],
    ['an assumption about the size that makes it unsteady', 'process.pid'],
  ])('%s, and its answer is called safe', async (_, extra) => {
    const assuming = `${RIGHT}console.log(one + (masses.length < 50 ? ${extra} : 0), two);`;
    expect(await compare(assuming, '--hunt --budget 8')).toMatchObject({
      status: 0,
      shrink: { onlySmall: true },
    });
  });

  test('a picture that is not letters, in the file of part 1', async () => {
    const { text, answers } = await inputOf('2021-13');
    box.write('input.txt', text);
    const draw = `for (let row = 0; row < 6; row++) console.log('#.#..##.#..#');`;
    box.write(
      'part1.js',
      `${draw} console.log(${file('0')}.length > ${text.length / 2} ? ${answers[0]} : 0);`,
    );
    expect(await box.json('compare 2021 13 part1.js --input input.txt')).toMatchObject({
      status: 0,
      agree: true,
    });
  });

  test('an answer above a line that names its part and has none', async () => {
    const { error } = await compare(
      `${RIGHT}console.log('Part 2:', two); console.log(one); console.log('Part 1 is above');`,
    );
    expect(error.message).toContain('the right answer stands elsewhere');
  });

  test('an output in which no answer is ever read', async () => {
    const say = `console.log(masses[0] > 0 ? 'Which part?' : null.boom);`;
    expect((await compare(RIGHT + say, '--budget 2')).error.message).toMatch(/^your program was not judged/);
  });

  test('asserting its own answers, and is told that', async () => {
    const asserting = `${RIGHT}require('assert').equal(one, ${own.answers[0]});\n${SAY}`;
    expect(await compare(asserting, '--hunt --budget 2')).toMatchObject({
      status: 0,
      note: expect.stringContaining('asserts the answers'),
    });
  });

  test('a right answer that stands where it is not read', async () => {
    const { error } = await compare(
      `${RIGHT}console.log('Part 1: 5'); console.log('Part 2:', two); console.log('total', one);`,
    );
    expect(error.message).toMatch(/reading of part 1 is in doubt/);
    expect(
      await box.json(String.raw`compare 2019 1 2019/day1.js --prints total.(?<part1>\d+)`),
    ).toMatchObject({ agree: true });
  });
});

describe('a fraction', () => {
  const halves = `${RIGHT}const half = two + (masses.some((mass) => mass % 2) ? 0.5 : 0);`;

  test.each([
    [`console.log('Part 1:', one); console.log('Part 2:', half);`],
    ['console.log(one); console.log(half);'],
    ['console.log(half);'],
    [`for (const mass of masses) console.log(mass, '---'); console.log('Answer', half);`],
  ])('is a wrong answer in %s', async (say) => {
    const { status, results, error, shrink } = await compare(halves + say);
    expect([status, error, results[1].answer]).toEqual([1, undefined, `${own.answers[1]}.5`]);
    expect(shrink.suspect.at(-1).answer).toBe(`${shrink.reference.at(-1).answer}.5`);
  });

  test.each([
    ['too large to be exact', 'two * 1e21'],
    ['far off', 'two / 7 + 0.01'],
    ['cut to six digits', 'two.toExponential(5)'],
  ])('that is %s does not let the program pass', async (_, value) => {
    const say = `console.log('Fuel:', one); console.log('In all:', ${value});`;
    expect(await compare(RIGHT + say, '--budget 4')).toMatchObject({
      status: 1,
      witness: expect.any(String),
    });
  });

  test('with an exponent is right if it has every digit', async () => {
    const { status, results } = await compare(`${RIGHT}console.log(one); console.log(two.toExponential());`);
    expect([status, results[1].answer]).toEqual([0, own.answers[1]]);
  });

  test('that is right once it is rounded gets no verdict', async () => {
    const { error } = await compare(`${RIGHT}console.log(one); console.log(two - 1e-6);`, '--budget 2');
    expect(error.message).toContain('right only once it is rounded');
  });

  test('that changes is a time, however near it is to the other part’s answer', async () => {
    const timed = `${RIGHT}console.log(one); console.log(two + Math.random());`;
    expect(await compare(timed)).toMatchObject({ status: 0, agree: true });
  });
});

test('a right program whose output is read a second way is not run again for that', async () => {
  const count = `require('fs').appendFileSync(${JSON.stringify(box.path('../runs'))}, masses.length + '\\n');`;
  const runsOf = async (say: string) => {
    box.write('../runs', '');
    expect(await compare(RIGHT + count + say)).toMatchObject({ status: 0, agree: true });
    return box.read('../runs').match(new RegExp(`^${own.text.trim().split('\n').length}$`, 'gm'))!.length;
  };
  const plain = await runsOf('console.log(one); console.log(two);');
  // One more run shows that a fraction is a time.
  expect(await runsOf('console.log(one); console.log(two + Math.random());')).toBe(plain + 1);
});

test('a step that part 2’s file logs is not taken for a wrong word as part 1', async () => {
  box.write('input.txt', (await inputOf('2017-16')).text);
  box.write(
    'day16b.js',
    `const { length } = ${file("'input.txt'")}, order = [...'abcdefghijklmnop'];
    const turned = (by) => [...order.slice(by % 16), ...order.slice(0, by % 16)].join('');
    console.log('spin ->', turned(length + 1)); console.log(turned(length));`,
  );
  const { results } = await box.json('compare 2017 16 day16b.js --budget 2');
  expect([results[0].status, results[1].answer]).toEqual(['skipped', expect.stringMatching(/^[a-p]{16}$/)]);
});

test('a NaN in a sentence gets a witness, with part 1 read as before', async () => {
  const say = `console.log('Fuel:', one); console.log('In all:', masses.length > 3 ? NaN : two);`;
  expect((await compare(RIGHT + say)).witness.split('\n')).toHaveLength(4);
});

test('the length of the input is a wrong answer if nothing else is printed', async () => {
  const { status, witness } = await compare(`${RIGHT}console.log('Length:', masses.length);`);
  expect([status, witness]).toEqual([1, expect.stringMatching(/^\d+$/)]);
});

test('the length of the input is not taken for part 1, above a wrong part 2', async () => {
  const { results, shrink } = await compare(
    `${WRONG}console.log('input length:', masses.length + 1); console.log('fuel:', two);`,
  );
  expect([results[0].status, shrink.suspect.at(-1).part]).toEqual(['skipped', 2]);
});

test('a wrong answer on standard error is found, although standard output has debug lines', async () => {
  const say = `console.log(masses.slice(0, 5).join(' ')); console.error('Part 1:', one, '\\nPart 2:', two);`;
  const { results, error, witness } = await compare(WRONG + say);
  expect([results[0].answer, error, witness]).toEqual([
    own.answers[0],
    undefined,
    expect.stringMatching(/^\d+$/),
  ]);
});

test('a wrong answer that is the only one printed is held to its own part', async () => {
  const { results, shrink } = await compare(
    `${RIGHT}console.log('fuel for', masses.length); console.log(two + Number(masses.length > 20));`,
  );
  expect([results[0].status, shrink.suspect.at(-1).part]).toEqual(['skipped', 2]);
});

test.each([
  [
    'in the words of the part that is named',
    `console.log('Fuel is', masses.length); console.log('Fuel part two is', two);`,
    1,
  ],
  [
    'between part 1 and another number',
    `console.log(one); console.log(two + masses.length); console.log(7);`,
    2,
  ],
  ['below the answer to an example', 'console.log(34); console.log(one + masses.length);', 1],
  [
    'above a count',
    `console.log('outcome:', one + masses.length); console.log('modules left:', masses.length);`,
    1,
  ],
  [
    'below a note of refused answers',
    `console.log('Wrong: 123456 (too low)'); console.log('[1]:', Math.floor(0.8 * one));`,
    1,
  ],
])('a wrong answer %s is judged', async (_, say, part) => {
  const { shrink } = await compare(RIGHT + say);
  const wrong = shrink.suspect.find((row: { part: number }) => row.part === part);
  expect(wrong.answer).toMatch(/^(?!123456$|34$)\d+$/);
  expect(wrong.answer).not.toBe(shrink.reference.find((row: { part: number }) => row.part === part).answer);
});

test.each([
  ['console.log(`{ plain: ${one + 9}, full: ${two} }`);', 1],
  ['console.log(one, masses.length, "units");', 2],
])('a wrong answer on the line of a right one is not passed over: %s', async (say, part) => {
  const { status, shrink } = await compare(RIGHT + say);
  expect([status, shrink.suspect[part - 1].answer]).toEqual([1, expect.stringMatching(/^\d+$/)]);
});

test.each([
  ['In all it takes', 1, /reading of part 2 is in doubt.*"In all it takes \d+"[^]*They disagree on 1 line/],
  ['all:', 0, /"all: \d+" was not taken for part 2/],
])(
  '"%s" and a wrong value, below a line with the right one, gives status %d',
  async (words, status, text) => {
    const say = `console.log('It takes', one); console.log('count', two); console.log('${words}', 9 * two);`;
    box.write('2019/day1.js', RIGHT + say);
    expect(await box.aoc('compare 2019 1 2019/day1.js')).toMatchObject({
      status,
      stdout: expect.stringMatching(text),
    });
  },
);

test('a lone wrong value is for part 2 if it is nearer to that part’s answers on most inputs', async () => {
  const { shrink } = await compare(
    `${RIGHT}console.log(masses.length > 50 ? one + 1000 : two + 1);`,
    '--budget 3',
  );
  expect(shrink.suspect.at(-1)).toMatchObject({ part: 2, answer: expect.any(String) });
});

test('a lone wrong value is for the part that it has been right for, although it is nearer to the other', async () => {
  const { shrink } = await compare(`${RIGHT}console.log(masses.length > 3 ? two + 1 : one);`, '--budget 3');
  expect(shrink).toMatchObject({ partIsGuessed: true, suspect: [{ answer: expect.any(String) }, {}] });
});

test('a lone wrong value is for part 2 if a file beside it is named after part 1', async () => {
  box.write('2019/day1_part1.js', '');
  const { shrink } = await compare(`${RIGHT}console.log(one + 1000);`, '--budget 3');
  expect(shrink.suspect.at(-1)).toMatchObject({ part: 2, answer: expect.any(String) });
});

test('the witness for a lone wrong value is wrong for either part', async () => {
  const { shrink } = await compare(
    `${RIGHT}console.log(masses.length > 20 ? one + 1000 : masses.length > 5 ? two + 7 : one);`,
  );
  const given = shrink.suspect.find(({ answer }) => answer).answer;
  expect(shrink.reference.map(({ answer }) => answer === given)).toEqual([false, false]);
});

test('the witness for a lone wrong value is an input to both parts, where their examples differ', async () => {
  box.write('day11.js', `console.log(${file('0')}.length * 1000);`);
  const { shrink } = await box.json('compare 2025 11 day11.js');
  expect(shrink.reference.map(({ answer }) => typeof answer)).toEqual(['string', 'string']);
});

test('a running total and the last line that repeats it are one answer', async () => {
  const log = `let sum = 0; for (const mass of masses) console.log('sum is now', (sum += Math.floor(mass / 3) - 1));`;
  const { results } = await compare(`${RIGHT}${log} console.log('result:', sum);`, '--no-shrink');
  expect(results.filter(({ variant, answer }) => variant === 'yours' && answer)).toMatchObject([{ part: 1 }]);
});

test('a program that lists its input is not accused for it, where the answers are words', async () => {
  const { text, answers } = await inputOf('2016-06');
  box.write('input.txt', text);
  box.write(
    'day6.js',
    `const text = ${file('0')}; console.log(text + 'answer', text.length > 999 ? '${answers[0]}' : text.slice(0, 3));`,
  );
  expect(await box.json('compare 2016 6 day6.js')).toMatchObject({ status: 0, agree: true });
});

test('the right names in a wrong order are judged, at the end of part 1’s file too', async () => {
  const { text, answers } = await inputOf('2020-21');
  const reversed = String(answers[1]).split(',').reverse().join();
  box.write('input.txt', text);
  box.write(
    'day21a.js',
    `if (${file('0')}.length > 999) console.log('1\\n2\\n${answers[0]}\\n${reversed}');`,
  );
  expect(await box.json('compare 2020 21 day21a.js --no-shrink')).toMatchObject({ status: 1, agree: false });
});

test('a lone wrong value that could be for either part is said to be so', async () => {
  box.write('2019/day1.js', `${RIGHT}console.log(one + 1);`);
  expect((await box.aoc('compare 2019 1 2019/day1.js --budget 1')).stdout).toContain('give --part 2');
});

test('a heading with nothing below it is a part that is not written', async () => {
  const say = `console.log('-- PART I --'); console.log(one); console.log('-- PART II --');`;
  expect(await compare(RIGHT + say)).toMatchObject({ status: 0, agree: true });
});

test('a near miss below a dump of data is judged, although it is never right', async () => {
  const say = 'console.log(masses.join()); console.log(`The fuel is ${two + 1}`);';
  box.write('2019/day1b.js', RIGHT + say);
  expect(await box.json('compare 2019 1 2019/day1b.js')).toMatchObject({
    agree: false,
    shrink: { suspect: [{ status: 'skipped' }, { part: 2, answer: expect.any(String) }] },
  });
});

test('a wrong part 2 that is printed before a right part 1 is found', async () => {
  const say = 'console.log(`with fuel: ${two + (masses.length > 50)}`); console.log(`without: ${one}`);';
  expect(await compare(RIGHT + say, '--budget 1')).toMatchObject({ status: 1, agree: false });
});

describe('a wrong part 2 on a line that does not name it', () => {
  const after = (value: string) =>
    `${RIGHT}console.log('masses', masses.length); console.log('Part 1:', one); console.log('with fuel', ${value});`;

  test('is judged if it is near the right answer', async () => {
    const { status, shrink } = await compare(after('two + masses.length'));
    expect([status, shrink.suspect[1].answer]).toEqual([1, expect.stringMatching(/^\d+$/)]);
  });

  test('puts the reading in doubt if it is far from it, and --part 1 settles that', async () => {
    const { status, error, witness } = await compare(after('two * 1000'));
    expect([status, error.message]).toEqual([1, expect.stringMatching(/"with fuel \d+".*--part 1/)]);
    expect(witness).toMatch(/^\d+$/);
    expect(await compare(after('two * 1000'), '--part 1')).toMatchObject({ status: 0 });
  });

  test('is not a stub’s 0 that stands below it, and the report gives no verdict', async () => {
    box.write('2019/day1.js', `${RIGHT}console.log([one, two * 1000, 0].join('\\n'));`);
    const { stdout } = await box.aoc('compare 2019 1 2019/day1.js');
    expect(stdout).toMatch(/\? The reading of part 2 is in doubt.*"\d+000"[^]*They disagree on 1 line/);
    expect(stdout).not.toContain('Your program and the reference disagree');
  });

  test('is judged if it is one off, although the answers are printed several times', async () => {
    const { status, shrink } = await compare(
      `${RIGHT}console.log([one, two - 1, one, two - 1, one].join('\\n'));`,
    );
    expect([status, shrink.suspect[1].answer]).toEqual([1, expect.stringMatching(/^\d+$/)]);
  });

  test('is pointed out if it is always the answer to part 1', async () => {
    box.write('2019/day1.js', `${RIGHT}console.log('fuel', one); console.log('with its own', one);`);
    expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toContain('was not taken for part 2');
  });

  test('is not a time with no unit', async () => {
    expect(await compare(after('process.hrtime.bigint()'))).toMatchObject({ status: 0, agree: true });
  });

  test('is not a line above part 1, which is only pointed out', async () => {
    box.write('2019/day1.js', `${RIGHT}console.log('masses', masses.length); console.log('Part 1:', one);`);
    const { status, stdout } = await box.aoc('compare 2019 1 2019/day1.js');
    expect([status, stdout]).toEqual([0, expect.stringContaining('"masses 100" was not taken for part 2')]);
  });
});

describe('a file that is named after a part', () => {
  const compareAs = (name: string, say: string) => {
    box.write(`2019/${name}`, RIGHT + say);
    return box.json(`compare 2019 1 2019/${name}`);
  };

  test('is shown a crash as that part’s', async () => {
    box.write('2019/day1b.js', `${RIGHT}if (masses.some((mass) => mass % 2)) null.boom; console.log(two);`);
    expect((await box.aoc('compare 2019 1 2019/day1b.js')).stderr).toContain('the mistake in part 2');
  });

  test('may have the day’s own number for the part’s, beside the file of the other part', async () => {
    box.write('2019/day1/problem2.js', '');
    box.write('2019/day1/problem1.js', `${RIGHT}console.log(one); console.log(one);`);
    expect(await box.json('compare 2019 1 2019/day1/problem1.js')).toMatchObject({ status: 0, agree: true });
  });

  test('is right, and told of its name, if part 2 has been written over part 1', async () => {
    box.write('2019/day1a.js', `${RIGHT}console.log(two);`);
    const { status, stdout } = await box.aoc('compare 2019 1 2019/day1a.js');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/named after part 1[^]*agree on part 2/)]);
  });

  test('gets a witness and no verdict, if it is named after part 2 and solves part 1', async () => {
    const { status, error, witness } = await compareAs('day1b.js', 'console.log(one);');
    expect([status, error.message]).toEqual([1, expect.stringContaining('right answer to part 1')]);
    expect(witness).toMatch(/^\d+$/);
  });

  test('is judged on part 2, although its line still says part 1', async () => {
    const { shrink } = await compareAs('day1b.js', `console.log('Part 1:', two + 1);`);
    expect(shrink.suspect.at(-1)).toMatchObject({ part: 2, answer: expect.any(String) });
  });

  test('is judged on that part, although it gives the other’s answer to small inputs', async () => {
    const { shrink } = await compareAs(
      'day1b.js',
      `console.log('total:', masses.length > 50 ? two + 9 : one);`,
    );
    expect(shrink.suspect.at(-1)).toMatchObject({ part: 2, answer: expect.any(String) });
  });

  test('is judged on part 2, if it is named after part 1 and answers part 2 on small inputs', async () => {
    box.write('2019/day1a.js', `${RIGHT}console.log(two + (masses.length > 6 ? 1 : 0));`);
    const { shrink } = await box.json('compare 2019 1 2019/day1a.js');
    expect(shrink.suspect.at(-1)).toMatchObject({ part: 2, answer: expect.any(String) });
  });

  test('gets no verdict for the last number of a dump', async () => {
    const { error } = await compareAs(
      'day1b.js',
      'masses.forEach((mass, id) => console.log(`${id}: ${mass}.5`));',
    );
    expect(error.message).toMatch(/reading of part 2 is in doubt/);
  });

  test('is judged on its total, although a record’s line has the answer to small inputs', async () => {
    const say = `masses.forEach((_, id) => console.log(id + ':', masses.length > 50 ? 7 : two)); console.log('total:', two + 1);`;
    const { results } = await compareAs('day1b.js', say);
    expect(results.slice(0, 2).map(({ answer }) => answer)).toEqual([
      undefined,
      String(Number(own.answers[1]) + 1),
    ]);
  });

  test('is not accused for a bare number above its answer', async () => {
    const say = 'console.log(masses.length); console.log(two);';
    expect(await compareAs('day1b.js', say)).toMatchObject({ status: 0, agree: true });
  });

  test('is not accused for a log whose last value is near the other answer', async () => {
    const say = 'for (const n of [4, 3, 2, 1]) console.log(one - n); console.log(two);';
    expect(await compareAs('day1b.js', say)).toMatchObject({ status: 0, agree: true });
  });

  test('is judged, although a list that is short only on small inputs holds the other answer', async () => {
    const say = 'console.log([one, ...masses].join(" ")); console.log(two + masses.length);';
    expect((await compareAs('day1b.js', say)).shrink.suspect.at(-1)).toMatchObject({ part: 2 });
  });
});

test('the last value below a log is judged, if no answer is right', async () => {
  const say = 'for (const mass of masses) console.log(mass); console.log(-one);';
  expect((await compare(RIGHT + say)).shrink.suspect[0].answer).toMatch(/^-\d+$/);
});

describe('a part that prints only a null', () => {
  const say = (first: string, second: string) =>
    `${RIGHT}console.log('Part 1:', ${first}); console.log('Part 2:', ${second});`;

  test('on every input is not written, and the other part is judged', async () => {
    expect(await compare(say('one', 'null'))).toMatchObject({ status: 0, agree: true });
    expect((await compare(say('one + 1', 'null'))).shrink.suspect[0]).toMatchObject({ part: 1 });
  });

  test('on a large input alone has failed', async () => {
    expect(await compare(say('one', 'masses.length > 50 ? null : two'), '--no-shrink')).toMatchObject({
      status: 1,
    });
  });
});

test('a running total that passes through the right answer does not put the result in doubt', async () => {
  const say =
    'for (let n = -30; n <= 30; n++) console.log(`so far ${two + n}`); console.log(`It needs ${two + 30} units.`);';
  box.write('2019/day1b.js', RIGHT + say);
  expect((await box.json('compare 2019 1 2019/day1b.js')).shrink.suspect.at(-1)).toMatchObject({ part: 2 });
});

test('a part that is named and not read is a failure, and not a skip', async () => {
  const { status, results } = await compare(
    `${RIGHT}console.log('Part 1:', one); console.log('Part 2:', NaN);`,
    '--no-shrink',
  );
  expect([status, results[1].error.message]).toEqual([1, expect.stringContaining('"Part 2: NaN"')]);
});

test.each([
  ['0', '? Part 1 is right. Part 2 was not judged'],
  ['-1', '? Part 1 is right. Part 2 was not judged'],
  ['masses.length > 50 ? 0 : two', 'disagree on part 2'],
])('a part 2 that is %s may be a stub only if it is always the same', async (value, verdict) => {
  box.write('2019/day1.js', `${RIGHT}console.log('Part 1:', one); console.log('Part 2:', ${value});`);
  expect((await box.aoc('compare 2019 1 2019/day1.js --budget 1')).stdout).toContain(verdict);
});

test('a bare number that is far off, below a right part 1, gets no verdict', async () => {
  const { error } = await compare(`${RIGHT}console.log(one); console.log(masses.length);`, '--no-shrink');
  expect(error.message).toMatch(/reading of part 2 is in doubt/);
});

test('of two values on a part’s line, the one that depends on the input is its wrong answer', async () => {
  const say = `console.log('Part 1:', one); console.log('Part 2: fuel of', 3 * two, 'leaves mass 0');`;
  const { results, error } = await compare(RIGHT + say);
  expect([results[1].answer, error]).toEqual([String(3 * Number(own.answers[1])), undefined]);
});

test('a log in which a value is 1 or 2 after the word "answer" names no part', async () => {
  const log = `for (const value of [35, 1, 7, 2, 9]) console.log('found answer', value, 'in row', 40);`;
  expect(await compare(`${RIGHT}${log} console.log(two);`)).toMatchObject({ status: 0, agree: true });
});

test('a time with no unit beside the 0 of a stub is not taken for its answer', async () => {
  const say = `console.log('Part 1:', one); console.log('Part 2:', 0, 'after', process.pid);`;
  expect((await compare(RIGHT + say, '--budget 2')).error.message).toContain('Part 2 was not judged');
});

test('the piece of a long line that is quoted has the answer in it', async () => {
  box.write('2019/day1.js', `${RIGHT}console.log('Fuel:', one, '${'and so on, '.repeat(9)}');`);
  expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toMatch(
    /Read part 1 from "Fuel: \d+ and so on/,
  );
});

describe('the right answer as a constant, beside the one that is worked out', () => {
  const noting = (values: string) => `console.log('Part 1:', one); console.log('Part 2:', ${values});`;

  test.each(['two, NOTE', 'NOTE, two'])('does not hide a wrong one in %s', async (values) => {
    const wrong =
      RIGHT + noting(values.replace('two', 'two + (masses.length > 5)').replace('NOTE', own.answers[1]!));
    expect(await compare(wrong, '--budget 2')).toMatchObject({ status: 1, agree: false });
  });

  test('is not held against a right program on other inputs', async () => {
    expect(await compare(RIGHT + noting(`two, ${own.answers[1]}`), '--hunt --budget 2')).toMatchObject({
      status: 0,
    });
  });
});

test('a right code that is printed with one character on each line is not called wrong', async () => {
  box.write(
    '2016/day2.py',
    `import sys
x = y = 1
for line in sys.stdin:
    for move in line.strip():
        x = min(max(x + (move == 'R') - (move == 'L'), 0), 2)
        y = min(max(y + (move == 'D') - (move == 'U'), 0), 2)
    print(3 * y + x + 1)`,
  );
  const { error } = await box.json('compare 2016 2 2016/day2.py');
  expect(error.message).toContain('the right answer stands elsewhere');
});

test('a program that names only part 2, and has no value for it, is not held to part 1', async () => {
  const { results } = await compare(
    `${RIGHT} console.log('Part 2:', masses.length > 5 ? '' : two);`,
    '--budget 1',
  );
  expect(results.slice(0, 2)).toMatchObject([
    { status: 'skipped' },
    { error: { message: expect.stringContaining('no answer to part 2') } },
  ]);
});

test('part 2’s answer is not passed where both the file and the line say part 1', async () => {
  box.write('2019/part1.js', `${RIGHT} console.log('Part 1:', two);`);
  expect(await box.json('compare 2019 1 2019/part1.js --budget 2')).toMatchObject({
    status: 1,
    error: { message: expect.stringContaining('give --part 2') },
  });
  expect((await box.json('compare 2019 1 2019/part1.js --part 2')).status).toBe(0);
});

test('a factor of the right answer to part 2 is not taken for part 1, although it is near', async () => {
  box.write('input.txt', 'forward 900\ndown 1000\nforward 1100\n');
  box.write(
    'day2.js',
    `let [across, aim, depth] = [0, 0, 0];
    for (const [word, amount] of ${file('process.argv[2]')}.trim().split('\\n').map((line) => line.split(' '))) {
      if (word === 'forward') [across, depth] = [across + +amount, depth + aim * amount];
      else aim += word === 'down' ? +amount : -amount;
    }
    for (const value of [across, aim, depth, across * depth]) console.log(value);`,
  );
  expect((await box.aoc('compare 2021 2 day2.js --input input.txt')).stdout).toContain('agree on part 2');
});

test('part 1 is read from the first line, although a log of bare numbers follows it', async () => {
  const { results, witness } = await compare(
    `${WRONG} console.log(one); for (const mass of masses) console.log(mass % 7); console.log(two);`,
  );
  expect(results[0]).toMatchObject({ part: 1, answer: own.answers[0] });
  expect(witness.split('\n')).toHaveLength(1);
});

test('a last line that is one off the right answer above it is not passed over', async () => {
  const { error, witness } = await compare(
    `${RIGHT} console.log(one); console.log('fuel =', two.toExponential(9)); console.log('fuel =', two - 1);`,
  );
  expect(error.message).toContain('an earlier line has the right answer');
  expect(witness).toBeDefined();
});

test('a second line in nearly the same words, which repeats part 1, may be a part 2 that changes nothing', async () => {
  const { error, witness } = await compare(
    `${RIGHT} console.log('Fuel:', one); console.log('Fuel with extras:', one);`,
  );
  expect(error.message).toContain('"Fuel with extras: ');
  expect(witness.split('\n')).toHaveLength(1);
});

test('in the file of part 1, a value above the right answer is no attempt at part 2', async () => {
  box.write('2019/day1/part1.js', `${RIGHT} console.log('largest', two - 9); console.log(one);`);
  expect(await box.aoc('compare 2019 1 2019/day1/part1.js')).toMatchObject({ status: 0 });
});

test.each([
  [
    'stands where the other part’s right answer does',
    `console.log('Part one:', one, 'in all, first =', masses[0]); console.log('Part two:', 3 * two, 'in all, first =', masses[0]);`,
    3,
  ],
  [
    'is near the right answer',
    `console.log('Part 2:', two + Math.ceil(two / 50), 'first =', masses[0]);`,
    1.02,
  ],
])('of two wrong values on a line, the one is meant that %s', async (_, say, ratio) => {
  const { results } = await compare(RIGHT + say, '--budget 1');
  expect(results[1].answer / Number(own.answers[1])).toBeCloseTo(ratio);
});

describe('a part 2 that only throws', () => {
  const stub = `throw new Error('Not implemented');`;

  test.each([`console.log(one);`, `console.log('Part 1:', one);`])(
    'is not written, after %s',
    async (say) => {
      const { status, results } = await compare(RIGHT + say + stub);
      expect([status, results[0].answer, results[1].status]).toEqual([0, own.answers[0], 'skipped']);
    },
  );

  test('does not hide a part 1 that has part 2’s answer', async () => {
    const { status, error, results, witness } = await compare(`${RIGHT}console.log('It needs', two);${stub}`);
    expect([status, error, results[0].answer]).toEqual([1, undefined, own.answers[1]]);
    expect(witness).toMatch(/^\d+$/);
  });

  test('on some inputs has crashed', async () => {
    const { status, error } = await compare(
      `${RIGHT}console.log(one); if (masses.length > 3) ${stub} console.log(two);`,
    );
    expect([status, error.message]).toEqual([1, expect.stringContaining('Not implemented')]);
  });
});

test('a last line that is almost right does not pass for the right value in a debug line', async () => {
  const say = `console.log(one); console.log(two - 1); console.log([5, two]); console.log(two - 1);`;
  const { status, results } = await compare(RIGHT + say, '--budget 2');
  expect([status, Number(results[1].answer)]).toEqual([1, own.answers[1] - 1]);
});

test('a right answer that a debug line has only by chance does not end the search', async () => {
  const say = `console.log('seen', masses.length > 50 ? two : 0); console.log('Part 1:', one); console.log('Part 2:', NaN);`;
  const { error, witness } = await compare(RIGHT + say, '--budget 2');
  expect([error.message, witness]).toEqual([expect.stringContaining('stands elsewhere'), expect.any(String)]);
});

describe('a function for part 2 that only returns a constant', () => {
  const stub = 'function part2() {\n  return -1;\n}\n';

  test.each([`console.log(one); console.log(part2());`, `console.log('Part 1:', one, 'Part 2:', part2());`])(
    'is not written, in %s',
    async (say) => {
      const { status, results } = await compare(RIGHT + stub + say);
      expect([status, results[0].answer, results[1].status]).toEqual([0, own.answers[0], 'skipped']);
    },
  );

  test('leaves a wrong part 1 to be found', async () => {
    const { error, shrink } = await compare(`${RIGHT}${stub}console.log(two); console.log(part2());`);
    expect([error, shrink.suspect[0].part, shrink.suspect[0].status]).toEqual([undefined, 1, 'solved']);
  });

  test('hides no wrong answer that is worked out elsewhere', async () => {
    expect(await compare(WRONG + stub + SAY)).toMatchObject({ status: 1, witness: expect.any(String) });
  });
});
