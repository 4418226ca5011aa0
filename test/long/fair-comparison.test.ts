import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { file, inputOf, repository, SAY, snapshot, SOLVES } from '../support/repository.js';
import { until, type Sandbox } from '../support/sandbox.js';

const RIGHT = SOLVES['2019-01'](file('process.argv[2]'));
const WRONG = RIGHT.replace('fuel(mass) > 0', 'mass > 0');

let box: Sandbox;
let own: Awaited<ReturnType<typeof inputOf>>;
beforeEach(async () => {
  box = repository();
  own = await inputOf('2019-01');
  box.write('2019/input.txt', own.text);
});

async function compare(source: string, flags = '') {
  box.write('2019/day1.js', source);
  return box.json(`compare 2019 1 2019/day1.js${flags && ` ${flags}`}`);
}

test('a file alone is enough: its way and its input are found, with helpers and packages above it', async () => {
  box.write('lib/read.js', `module.exports = (path) => require('trim')(${file('path')});`);
  box.write('node_modules/trim/index.js', 'module.exports = (text) => text.trim();');
  box.write(
    '2019/a/day1.js',
    SOLVES['2019-01'](`require('../../lib/read.js')('../input.txt')`).replace('fuel(mass) > 0', 'mass > 0') +
      SAY,
  );
  const { stdout, status } = await box.aoc('compare 2019/1 day1.js', { cwd: '2019/a' });
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/input\.txt\n[^]*which opens[^]*They disagree on 1 line/),
  ]);
});

describe('line ends', () => {
  const splitting = RIGHT.replace('.trim()', '') + SAY;

  test('the user’s file goes in as it is, and other inputs end as it does', async () => {
    box.write('2019/input.txt', own.text.trimEnd());
    expect(await compare(splitting, '--hunt --budget 2')).toMatchObject({
      status: 0,
      agree: true,
      hunt: { failures: 0 },
    });
  });

  test('where the ending alone is the cause, that is all that is said', async () => {
    expect((await compare(splitting)).error.message).toMatch(
      /is right, but for how .*input.txt ends.*no final newline/,
    );
  });

  test('an ending that only changes what is logged is not blamed', async () => {
    const log = `if (${file('process.argv[2]')}.endsWith('\\n')) console.log(5);`;
    box.write('2019/day1a.js', `${RIGHT}${log} console.log(one);`);
    expect(await box.json('compare 2019 1 2019/day1a.js')).toMatchObject({ status: 0, agree: true });
  });

  test('a mistake that another ending hides by chance is still found', async () => {
    const lucky = `const text = ${file('process.argv[2]')}; ${RIGHT}
      console.log('Part 1:', one + (text.endsWith('\\n') || masses[0] !== ${parseInt(own.text)} ? 1 : 0));`;
    expect(await compare(lucky, '--budget 2')).toMatchObject({ agree: false, witness: expect.any(String) });
  });

  test('a wrong program that crashes on the ending is told of that first', async () => {
    box.write('2019/input.txt', `${own.text}\n`);
    const strict =
      WRONG.replace('.trim()', '.slice(0, -1)') + `if (masses.includes(0)) throw new Error('blank');`;
    expect((await compare(strict + SAY)).error.message).toMatch(
      /fails on how .*input.txt ends.*one final newline/,
    );
  });
});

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
    ['ending with its answer as an exit message', 'console.error(`It needs ${one}`); process.exit(1);', ''],
    [
      'leaving with status 1 at its one answer',
      `console.log('count', masses.length); console.log('Result:', two); process.exit(1);`,
      '',
    ],
    ['a count in the sentence of its one answer', 'console.log(`It takes ${one} for ${masses.length}`);', ''],
    ['the answer to an example above its one answer', 'console.log(34); console.log(one);', ''],
    ['a bare count above its answer to part 1', 'console.log(masses.length); console.log(one);', ''],
    ['printing its one answer twice', 'console.log(one); console.log("Fuel:", one);', ''],
    ['a dump of registers, of which one is part 2', 'console.log({ a: two, b: masses[0], c: 0, d: 0 });', ''],
    [
      'a log of bare numbers above part 2',
      'for (const mass of masses) console.log(mass % 14); console.log(two);',
      '',
    ],
    ['part 2 alone', 'console.log(two);', ''],
    ['a number after its answers', 'console.log(one); console.log(two); console.log(masses.length);', ''],
  ])('%s', async (_, say, flags) => {
    expect(await compare(RIGHT + say, flags)).toMatchObject({ status: 0, agree: true });
  });

  test('an assumption about the size, and its answer is called safe', async () => {
    const assuming = `${RIGHT}const extra = masses.length < 50 ? 1 : 0; console.log(one + extra, two);`;
    expect(await compare(assuming, '--hunt --budget 8')).toMatchObject({
      status: 0,
      shrink: { onlySmall: true },
    });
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

test('a last value below a debug line that has the right answer is pointed out', async () => {
  const say = `console.log('It takes', one); console.log('count', two); console.log('In all it takes', 9 * two);`;
  box.write('2019/day1.js', RIGHT + say);
  expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toMatch(
    /"In all it takes \d+" was not taken for part 2/,
  );
});

describe('the file that a program opens', () => {
  const ranOn = async () => (await box.aoc('compare 2019 1 2019/a/day1.js')).stdout;
  beforeEach(() => rmSync(box.path('2019/input.txt')));

  test('is not the example that it checks first', async () => {
    box.write('2019/a/test.txt', '12');
    box.write('2019/a/problem_input.txt', own.text);
    const check = `require('assert').equal(${file(`'test.txt'`)}, '12');`;
    box.write('2019/a/day1.js', check + SOLVES['2019-01'](file(`'problem_input.txt'`)) + SAY);
    expect(await ranOn()).toMatch(/^2019\/1 .*problem_input\.txt\n[^]*agree on both parts/);
  });

  test('is the one that exists, although it is named like an example', async () => {
    box.write('2019/a/test.txt', own.text);
    box.write('2019/a/day1.js', SOLVES['2019-01'](file(`'test.txt'`)) + SAY);
    expect(await ranOn()).toMatch(/^2019\/1 .*a\/test\.txt\n[^]*agree on both parts/);
  });

  test('may have any extension', async () => {
    box.write('2019/a/masses.file', own.text);
    box.write('2019/a/day1.js', SOLVES['2019-01'](file(`'2019/a/masses.file'`)) + SAY);
    expect(await ranOn()).toMatch(/^2019\/1 .*masses\.file\n[^]*agree on both parts/);
  });

  test('may be named only in a helper', async () => {
    box.write(
      '2019/a/load.js',
      `try { module.exports = ${file(`'files/masses.txt'`)}; } catch { module.exports = '9'; }`,
    );
    box.write('2019/a/day1.js', SOLVES['2019-01'](`require('./load.js')`) + SAY);
    expect(await ranOn()).toMatch(/opens .*files\/masses\.txt[^]*agree on both parts/);
  });

  test('may get its folder from a helper', async () => {
    box.write(
      '2019/a/load.js',
      `module.exports = (name) => { try { return ${file(`'files/' + name`)}; } catch { return '9'; } };`,
    );
    box.write('2019/a/day1.js', SOLVES['2019-01'](`require('./load.js')('masses.txt')`) + SAY);
    expect(await ranOn()).toMatch(/opens .*files\/masses\.txt[^]*agree on both parts/);
  });
});

describe('a day that is only a module', () => {
  beforeEach(() => box.write('2019/day1.js', `module.exports = () => { ${WRONG}${SAY} };`));

  test.each([`require('./2019/day1.js')();`, 'require(`./2019/day${1}.js`)();'])(
    'is run by the file that imports it: %s',
    async (runner) => {
      box.write('main.js', runner);
      expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toMatch(
        /Ran `node main.js`[^]*They disagree on 1 line/,
      );
    },
  );

  test('is run by a runner of every day with that day’s flag, and not on another day’s file', async () => {
    rmSync(box.path('2019/input.txt'));
    box.write('day2.txt', '1');
    box.write('day1.txt', own.text);
    box.write('2019/day1.js', `module.exports = (path) => { ${SOLVES['2019-01'](file('path'))}${SAY} };`);
    box.write(
      'main.js',
      `if (process.argv[2] !== '--days') { console.log(${file("'day2.txt'")}.length); process.exit(); }
      require('./2019/day1.js')('day1.txt');`,
    );
    const { stdout, stderr } = await box.aoc('compare 2019 1 2019/day1.js');
    expect(stdout + stderr).toMatch(/--days 1`[^]*agree on both/);
  });

  test('is not run by a file whose helper may submit answers', async () => {
    box.write('site.js', 'exports.submit = () => {};');
    box.write(
      'main.js',
      `require('./2019/day1.js');\nrequire('./site.js');\nrequire('fs').writeFileSync(${JSON.stringify(box.path('ran'))}, '');`,
    );
    const { stderr } = await box.aoc('compare 2019 1 2019/day1.js');
    expect([stderr, existsSync(box.path('ran'))]).toEqual([
      expect.stringContaining('main.js imports it, and was not run'),
      false,
    ]);
  });
});

test.each([
  ['cannot read it', 'print "Part 1:", 5', `echo "SyntaxError: Missing parentheses in call to 'print'" >&2`],
  [
    'fails on it',
    'print(sorted(masses, cmp))',
    `test -s "$2" && echo "TypeError: sorted expected 1 argument" >&2`,
  ],
])('a program is given to python2 if Python 3 %s', async (_, source, python3) => {
  box.write('2019/day1.py', source);
  box.write('../bin/python3', `#!/bin/sh\n${python3}; exit 1`);
  box.write('../bin/python2', `#!/bin/sh\nexec node ${box.path('right.js')} "$2"`);
  box.write('right.js', RIGHT + SAY);
  for (const name of ['python2', 'python3']) chmodSync(box.path(`../bin/${name}`), 0o755);
  box.env.PATH = `${box.path('../bin')}:${process.env.PATH}`;
  expect((await box.aoc('compare 2019 1 2019/day1.py')).stdout).toMatch(
    /Ran `python2 [^]*agree on both parts/,
  );
});

test('a lone wrong value is for part 2 if it is nearer to that part’s answers on most inputs', async () => {
  const { shrink } = await compare(
    `${RIGHT}console.log(masses.length > 50 ? one + 1000 : two + 1);`,
    '--budget 3',
  );
  expect(shrink.suspect.at(-1)).toMatchObject({ part: 2, answer: expect.any(String) });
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

test('a build that fails is not tried again for each way of giving the input', async () => {
  box.write('day1.c', 'int main() { return open("input.txt"); }');
  box.write('../bin/cc', `#!/bin/sh\necho run >> ${box.path('builds')}; echo 'syntax error' >&2; exit 1`);
  chmodSync(box.path('../bin/cc'), 0o755);
  box.env.PATH = `${box.path('../bin')}:${process.env.PATH}`;
  const { stderr } = await box.aoc('compare 2019 1 day1.c');
  expect([stderr, box.read('builds')]).toEqual([expect.stringContaining('syntax error'), 'run\n']);
});

test('a program that fails its own check of an example is pointed to the working', async () => {
  const { error } = await compare(`require('assert').equal(2 + 2, 5);\n${RIGHT}${SAY}`);
  expect(error.message).toMatch(/a check of its own[^]*aoc explain 2019 1 --input FILE/);
});

test('a running total and the last line that repeats it are one answer', async () => {
  const log = `let sum = 0; for (const mass of masses) console.log('sum is now', (sum += Math.floor(mass / 3) - 1));`;
  const { results } = await compare(`${RIGHT}${log} console.log('result:', sum);`, '--no-shrink');
  expect(results.filter(({ variant, answer }) => variant === 'yours' && answer)).toMatchObject([{ part: 1 }]);
});

test('a program that asks for its input’s name is given it, although it goes on without', async () => {
  const read = `(() => { try { return ${file(`${file('0')}.trim()`)}; } catch (error) { console.log(error.message); return '6'; } })()`;
  box.write('2019/day1.js', `// It reads the name from stdin.\n${SOLVES['2019-01'](read)}${SAY}`);
  expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toMatch(
    /Ran `echo {} \| node[^]*agree on both/,
  );
});

test('a picture that is not letters is shown on a small input, with no verdict', async () => {
  box.write(
    'day8.js',
    `${file('0')}.length > 1 || process.exit(1); console.log('The screen has 6 rows and 300 pixels');
    for (let row = 0; row < 6; row++) console.log('#.#..##.#..#');`,
  );
  const { status, error, witness } = await box.json('compare 2016 8 day8.js --part 2');
  expect([status, error.message, witness.length < 400]).toEqual([
    1,
    expect.stringContaining('not judged'),
    true,
  ]);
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

test('a wrong part 1 gets a witness, although part 2 fails on every input', async () => {
  const { shrink } = await compare(`${RIGHT}console.log('Part 1:', one + 1); null.boom;`);
  expect(shrink.suspect[0]).toMatchObject({ part: 1, answer: expect.any(String) });
});

test('a witness for part 1 need not suit a part 2 that is wrong too', async () => {
  box.write('day8.js', `console.log('Part 1:', 1e6 + ${file('0')}.length); console.log('Part 2: ABC');`);
  expect((await box.json('compare 2016 8 day8.js --budget 10')).witness.length).toBeLessThan(400);
});

test('a program that takes the input’s text is judged, although it is never right', async () => {
  const { shrink } = await compare(`${SOLVES['2019-01']('process.argv[2]')}console.log('Part 1:', one + 1);`);
  expect(shrink.suspect[0]).toMatchObject({ part: 1, answer: expect.any(String) });
});

test('a program that is slow on any input is seen to read it by what it prints first', async () => {
  const { error } = await compare(
    `${RIGHT}console.log('count', masses.length); for (;;);`,
    '--timeout 1 --no-shrink',
  );
  expect(error.message).toMatch(/on the smallest inputs too, the program did not end/);
});

test('an example with a parameter serves the part that does not need it', async () => {
  box.write('day22.js', `console.log('Part 1:', 1e6 + ${file('0')}.length);`);
  expect((await box.aoc('compare 2017 22 day22.js --budget 5')).stdout).toMatch(/from an example[^]*5587/);
});

test('a lone wrong value that could be for either part is said to be so', async () => {
  box.write('2019/day1.js', `${RIGHT}console.log(one + 1);`);
  expect((await box.aoc('compare 2019 1 2019/day1.js --budget 1')).stdout).toContain('give --part 2');
});

test('a heading with nothing below it is a part that is not written', async () => {
  const say = `console.log('-- PART I --'); console.log(one); console.log('-- PART II --');`;
  expect(await compare(RIGHT + say)).toMatchObject({ status: 0, agree: true });
});

test('the input is the file beside the source that it names, whatever numbers that name has', async () => {
  box.write('2019/a/37-982.txt', own.text);
  box.write('2019/a/day1.js', SOLVES['2019-01'](file(`'./37-982.txt'`)) + SAY);
  const { stdout } = await box.aoc('compare 2019 1 2019/a/day1.js');
  expect(stdout).toMatch(/^2019\/1 .*37-982\.txt\n[^]*agree on both parts/);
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

  test('is told if it solves the other part', async () => {
    const { status, error } = await compareAs('day1a.js', 'console.log(two);');
    expect([status, error.message]).toEqual([1, expect.stringContaining('right answer to part 2')]);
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

test('a program that answers 0 to every puzzle is seen to read its input', async () => {
  const say = `if (masses.some(isNaN)) throw new Error('no mass'); console.log('Part 1:', 0);`;
  expect((await compare(RIGHT + say)).shrink.suspect[0].answer).toBe('0');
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

test('a lost last line is named, also when the witness has no other line', async () => {
  const { causes } = await compare(RIGHT.replace('.map(Number)', '.slice(0, -1).map(Number)') + SAY);
  expect(causes).toMatchObject([{ name: 'last record dropped' }]);
});

test('a part that is named and not read is a failure, and not a skip', async () => {
  const { status, results } = await compare(
    `${RIGHT}console.log('Part 1:', one); console.log('Part 2:', NaN);`,
    '--no-shrink',
  );
  expect([status, results[1].error.message]).toEqual([1, expect.stringContaining('"Part 2: NaN"')]);
});

test('a crash comes with other small inputs, on which it does and does not happen', async () => {
  box.write('2019/day1.js', `${RIGHT}if (masses.some((mass) => mass % 2)) null.boom;\n${SAY}`);
  expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toMatch(
    /Other small inputs[^]*✗ error, not \d+[^]*✓ \d+/,
  );
});

test('a crash on every puzzle is not blamed on the witness', async () => {
  box.write('2019/day1.js', `${SOLVES['2019-01'](file(`'2019/input.txt'`))}if (one > 0) null.boom;`);
  const { stdout } = await box.aoc('compare 2019 1 2019/day1.js');
  expect(stdout).toContain('no input is to blame');
  expect(stdout).not.toMatch(/copy\d/);
});

test.each([
  ['0', '? Part 1 is right. Part 2 was not judged'],
  ['masses.length > 50 ? 0 : two', 'disagree on part 2'],
])('a part 2 that is %s may be a stub only if it is always 0', async (value, verdict) => {
  box.write('2019/day1.js', `${RIGHT}console.log('Part 1:', one); console.log('Part 2:', ${value});`);
  expect((await box.aoc('compare 2019 1 2019/day1.js --budget 1')).stdout).toContain(verdict);
});

test('a bare number that is far off, below a right part 1, gets no verdict', async () => {
  const { error } = await compare(`${RIGHT}console.log(one); console.log(masses.length);`, '--no-shrink');
  expect(error.message).toMatch(/reading of part 2 is in doubt/);
});

test('the input is the large file beside the source, and not the example in input.txt', async () => {
  box.write('2019/day1/input.txt', '120\n140\n');
  box.write('2019/day1/real.txt', own.text);
  box.write('2019/day1/main.js', SOLVES['2019-01'](file('0')) + SAY);
  expect((await box.aoc('compare 2019 1 2019/day1/main.js')).stdout).toContain('real.txt');
});

test('a program that waits for a reply is given no verdict', async () => {
  box.write(
    '2019/day1.js',
    `${RIGHT}if (masses[0] > 0) throw new Error('no reply was typed'); console.log(0);`,
  );
  const { status, stdout } = await box.aoc('compare 2019 1 2019/day1.js --budget 2');
  expect([status, stdout]).toEqual([1, expect.stringContaining('? Your program was not judged')]);
});

test('a crash on the real input is shrunk to a line with the same error', async () => {
  const line = own.text.split('\n')[40];
  const { status, witness, shrink } = await compare(
    `${RIGHT}if (masses.includes(${line})) null.boom;\n${SAY}`,
    '--budget 60',
  );
  expect([status, witness, shrink.suspect[0].error.message]).toEqual([
    1,
    line,
    expect.stringContaining('TypeError'),
  ]);
});

describe('a program that is too slow for the real input', () => {
  const slow = 'while (masses.length > 50);';

  test('is told so, and that it is right on small ones', async () => {
    box.write('2019/day1.js', RIGHT + slow + SAY);
    const { stdout } = await box.aoc('compare 2019 1 2019/day1.js --timeout 2 --budget 3');
    expect(stdout).toMatch(/right on \d+ small inputs?, so it seems only to be too slow/);
  });

  test('is still shown its mistake', async () => {
    expect((await compare(WRONG + slow + SAY, '--timeout 2')).shrink.suspect[1].answer).toMatch(/^\d+$/);
  });
});

test('with nothing smaller found, neither hidden answer is given away', async () => {
  const source = `${RIGHT}console.log('Part 2:', two + Number(two === ${own.answers[1]})); console.log('Part 1:', one);`;
  const { shrink } = await compare(source, '--budget 1');
  expect(shrink.reference).toMatchObject([{ note: 'hidden' }, { note: 'hidden' }]);
  expect(JSON.stringify(shrink.reference)).not.toContain('"answer"');
});

describe('the scratch copy', () => {
  const reading = SOLVES['2019-01'](file(`'2019/input.txt'`)) + SAY;
  const command = (script: string) => ['compare', '2019/1', '--with', script, '--reads', '2019/input.txt'];

  test('takes all that a program writes, through a link, into target/ and among many files', async () => {
    for (let index = 0; index < 3100; index++) box.write(`many/${index}`, '');
    box.write('day.js', reading);
    box.write('target/log', 'mine');
    box.write('../outside/log', 'mine');
    symlinkSync(box.path('../outside'), box.path('link'));
    const before = snapshot(box);
    const run = await box.aoc(
      command('for f in target/log link/log many/999; do echo x > $f; done; node day.js'),
    );
    expect([run.status, snapshot(box), box.read('../outside/log')]).toEqual([0, before, 'mine']);
  });

  test('goes when the command is ended by SIGTERM', async () => {
    mkdirSync((box.env.TMPDIR = box.path('../tmp')));
    const { child, ended } = box.start(command('sleep 60'));
    await until(() =>
      readdirSync(box.env.TMPDIR!, { recursive: true }).some((name) =>
        String(name).endsWith('2019/input.txt'),
      ),
    );
    child.kill('SIGTERM');
    await ended;
    expect(readdirSync(box.env.TMPDIR)).toEqual([]);
  });
});
