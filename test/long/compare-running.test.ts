// How `aoc compare` runs a program as its owner does.
import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { file, inputOf, SAY, snapshot, SOLVES } from '../support/repository.js';
import { box, compare, own, RIGHT, WRONG } from '../support/rocket-program.js';
import { until } from '../support/sandbox.js';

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

test('a program that is slow on any input, and prints nothing on its way, is still found to open its file', async () => {
  const wait = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5500);';
  const slow = SOLVES['2019-01'](file(`'2019/input.txt'`)) + wait + SAY;
  expect(await compare(slow)).toMatchObject({ status: 0, agree: true });
});

test('a part’s argument is guessed although the interpreter of the first line is missing', async () => {
  box.write(
    '2019/day1.py',
    `#!/usr/bin/env no-such-python
import sys
masses = [int(line) for line in sys.stdin]
def whole(mass): return mass // 3 - 2 + whole(mass // 3 - 2) if mass > 8 else 0
if '1' in sys.argv: print(sum(mass // 3 - 2 for mass in masses), *[])
if '2' in sys.argv: print(sum(map(whole, masses)))`,
  );
  expect((await box.aoc('compare 2019 1 2019/day1.py')).stdout).toContain('agree on both parts');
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

  test('a program that was written for Windows line ends is told so, and is right on generated inputs', async () => {
    const windows = splitting.replace(String.raw`split('\n')`, String.raw`split('\r\n')`);
    expect((await compare(windows)).error.message).toMatch(
      /is right, but for how the lines of .*input.txt end. It expects \\r\\n/,
    );
    rmSync(box.path('2019/input.txt'));
    expect(await compare(windows)).toMatchObject({ status: 0, agree: true });
  });

  test('a blank last record that makes a right program run on is named as the cause', async () => {
    const circling = `${RIGHT.replace('.trim()', '')} while (masses.includes(0)); ${SAY}`;
    expect((await compare(circling, '--timeout 4')).error.message).toMatch(
      /is right, but for how .*input.txt ends.*no final newline/,
    );
  });

  test('a blank last line that spoils part 1 is named, and the mistake of part 2 is found too', async () => {
    box.write('2019/input.txt', `${own.text}\n`);
    const { error, witness } = await compare(WRONG.replace('.trim()', '.slice(0, -1)') + SAY);
    expect([error.message, witness]).toEqual([
      expect.stringMatching(/^part 1 is right, but for how .*input.txt ends.*one final newline/),
      expect.stringMatching(/^\d+$/),
    ]);
  });

  test.each([
    ['a byte order mark', (text) => `\ufeff${text}`],
    ['UTF-16 text', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['a blank first line', (text) => `\n${text}`],
  ])('%s is named, and the final newline is not blamed for it', async (quirk, saved) => {
    box.write('2019/input.txt', saved(own.text));
    box.write(
      '2019/day1.py',
      "print('Part 1:', sum(int(line) // 3 - 2 for line in open('input.txt', encoding='utf-8')))",
    );
    const { error } = await box.json('compare 2019 1 2019/day1.py');
    expect(error.message).toContain(`input.txt is saved. It has ${quirk},`);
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

  test('a wrong program that crashes on the ending is told of that, and gets a witness too', async () => {
    box.write('2019/input.txt', `${own.text}\n`);
    const strict =
      WRONG.replace('.trim()', '.slice(0, -1)') + `if (masses.includes(0)) throw new Error('blank');`;
    const { status, error, results, witness } = await compare(strict + SAY);
    expect(error.message).toMatch(/fails on how .*input.txt ends.*one final newline/);
    expect([status, results[0].answer, witness]).toEqual([1, own.answers[0], expect.stringMatching(/^\d+$/)]);
  });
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

  test('may lie in a folder that is named like an input, beside others', async () => {
    box.write('2019/a/input/input3.txt', own.text);
    box.write('2019/a/input/input_x.txt', '120\n140\n');
    box.write(
      '2019/a/day1.js',
      SOLVES['2019-01'](file(`[__dirname, 'input', 'input3.txt'].join('/')`)) + SAY,
    );
    expect(await ranOn()).toMatch(/opens .*input\/input3\.txt[^]*agree on both parts/);
  });

  test('is found although the program crashes after an unnamed answer', async () => {
    box.write('2019/a/masses.txt', own.text);
    const say = 'console.log(`It takes ${one}`); if (masses.length > 3) null.boom;';
    box.write(
      '2019/a/day1.js',
      SOLVES['2019-01'](
        `(() => { try { return ${file(`'2019/a/masses.txt'`)}; } catch { return ${JSON.stringify(own.text)}; } })()`,
      ) + say,
    );
    expect(await ranOn()).toMatch(/opens .*masses\.txt/);
  });

  test('may have any extension', async () => {
    box.write('2019/a/masses.file', own.text);
    box.write('2019/a/day1.js', SOLVES['2019-01'](file(`'2019/a/masses.file'`)) + SAY);
    expect(await ranOn()).toMatch(/^2019\/1 .*masses\.file\n[^]*agree on both parts/);
  });

  test('may be named in a #define', async () => {
    box.write(
      '2019/a/day1.js',
      `/*\n#define FILE_NAME "data"\n*/ try { ${SOLVES['2019-01'](file("['da', 'ta'].join('')"))}${SAY} } catch { console.log('Error opening file!'); }`,
    );
    expect(await ranOn()).toMatch(/opens (2019.a.)?data[^]*agree on both parts/);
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

  test('is run by a runner that takes the day’s number, and makes the input’s name from it', async () => {
    box.write('2019/day1.js', `module.exports = (path) => { ${SOLVES['2019-01'](file('path'))}${SAY} };`);
    box.write(
      'dayRunner.js',
      'const day = process.argv[2]; if (+day) require(`./2019/day${day}.js`)(`in/${day}.in`);',
    );
    expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toMatch(/dayRunner.js 1`[^]*agree on both/);
  });

  test.each([
    ['const year = process.argv[2], day = process.argv[3];', 'main.js 2019 1`'],
    [
      "const after = (flag) => process.argv[process.argv.indexOf(flag) + 1], [year, day] = ['-y', '-d'].map(after);",
      'main.js -y 2019 -d 1`',
    ],
  ])('is run by a runner of several years: %s', async (reading, command) => {
    box.write('2019/day1.js', `module.exports = (path) => { ${SOLVES['2019-01'](file('path'))}${SAY} };`);
    box.write('main.js', `${reading}\nrequire(\`./\${year}/day\${day}.js\`)(\`\${year}/input.txt\`);`);
    const { stdout, status } = await box.aoc('compare 2019 1 2019/day1.js');
    expect([status, stdout]).toEqual([0, expect.stringContaining(command)]);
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

test('a crash within an assert is not taken for an assertion of the answers', async () => {
  box.write(
    '2019/day1.py',
    `def part1(masses): return sum(mass // 3 - 2 for mass in enumerate(masses))
masses = [int(line) for line in open('2019/input.txt')]
assert part1([1969]) == 654
print(part1(masses))`,
  );
  const { witness, error } = await box.json('compare 2019 1 2019/day1.py --budget 4');
  expect([witness, error.message]).toEqual([expect.any(String), expect.not.stringContaining('asserts')]);
});

test('a program is not given to python2 for a fraction, which that would hide', async () => {
  box.write(
    '2019/day1.py',
    `print('Part 1:', sum(int(line) / 3 - 2 for line in open('2019/input.txt')) + 0.01)`,
  );
  box.write('../bin/python2', `#!/bin/sh\nexec node ${box.path('right.js')} 2019/input.txt`);
  box.write('right.js', RIGHT + SAY);
  chmodSync(box.path('../bin/python2'), 0o755);
  box.env.PATH = `${box.path('../bin')}:${process.env.PATH}`;
  expect((await box.aoc('compare 2019 1 2019/day1.py')).stdout).toMatch(
    /Ran `python3 [^]*They disagree on 1 line/,
  );
});

test.each([
  ['names Python 3', '#!/usr/bin/env python3\nprint(FIRST)'],
  ['prints as Python 3 does', 'print("Part 1:", FIRST)'],
])('a program that %s is not given to python2, under which it would be right', async (_, source) => {
  box.write('2019/day1.py', source.replace('FIRST', 'map(int, open("2019/input.txt"))[0]'));
  box.write('../bin/python2', `#!/bin/sh\nexec node ${box.path('right.js')} 2019/input.txt`);
  box.write('right.js', RIGHT + SAY);
  chmodSync(box.path('../bin/python2'), 0o755);
  box.env.PATH = `${box.path('../bin')}:${process.env.PATH}`;
  expect(await box.aoc('compare 2019 1 2019/day1.py')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('not subscriptable'),
  });
});

test('another day that has a part’s name in its text is not taken for a runner', async () => {
  box.write('day1/part1.py', 'def fuel(): pass');
  box.write('day22/part1.py', 'P1 = 5\nprint("part1:", P1)');
  expect((await box.aoc('compare 2019 1 day1/part1.py')).stderr).toMatch(
    /^error: day1.part1.py does not run/,
  );
});

test('the same day of another year is not taken for a runner', async () => {
  box.write('2019/Day01.py', 'def fuel(): pass');
  box.write('2017/Day01.py', 'print(len(open("data/Day01").read()))');
  expect((await box.aoc('compare 2019 1 2019/Day01.py')).stderr).toMatch(
    /^error: 2019.Day01.py does not run/,
  );
});

test('a file is opened whose name has the day in three digits', async () => {
  box.write('input_020.txt', (await inputOf('2022-20')).text);
  box.write('day20a.js', `console.log(${file("'input_020.txt'")}.length);`);
  expect((await box.aoc('compare 2022 20 day20a.js --budget 1')).stdout).toContain(
    'which opens input_020.txt',
  );
});

describe('a program for 2019/5 that asks for the system’s id', () => {
  const computer = `const stdin = ${file('0')}.split('\\n');
    const run = (id, m = ${file("'input.txt'")}.split(',').map(Number)) => {
      for (let at = 0, last; ; ) {
        const op = m[at] % 100, [a, b] = [1, 2].map((i) => (Math.floor(m[at] / 10 ** (i + 1)) % 10 ? m[at + i] : m[m[at + i]]));
        if (op === 99) return last;
        if (!(op <= KNOWN)) throw new Error('unknown opcode');
        if (op === 3) (m[m[at + 1]] = id), (at += 2);
        else if (op === 4) (last = a), (at += 2);
        else if (op === 5 || op === 6) at = (a !== 0) === (op === 5) ? b : at + 3;
        else (m[m[at + 3]] = { 1: a + b, 2: a * b, 7: +(a < b), 8: +(a === b) }[op]), (at += 4);
      }
    };`;

  test.each([
    ['day5.js', 8, 1, /For each part, it was given the number[^]*agree on both parts/],
    ['day5.js', 8, 2, /printf '1\\n5\\n' \| node[^]*agree on both parts/],
    ['day5.js', 4, 1, /agree on part 1\./],
    ['day5b.js', 8, 1, /echo 5 \| node[^]*agree on part 2\./],
  ])(
    'as %s, with %i opcodes and %i questions, is given its replies',
    async (name, known, questions, report) => {
      box.write('input.txt', (await inputOf('2019-05')).text);
      const ask = 'console.log(run(Number(stdin.shift())));'.repeat(questions);
      box.write(name, `const KNOWN = ${known}; ${computer}${ask}`);
      expect(await box.aoc(`compare 2019 5 ${name}`)).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(report),
      });
    },
  );
});

test('a program for 2019/9 that asks once is given each part’s number', async () => {
  // The Intcode program prints a hundred and one times what it is given.
  box.write('input.txt', '3,9,1002,9,101,9,4,9,99,0\n');
  const source = `const stdin = ${file('0')}; console.log(${file("'input.txt'")}.split(',')[4] * stdin.split('\\n')[0]);`;
  box.write('day9.js', source);
  expect((await box.aoc('compare 2019 9 day9.js')).stdout).toMatch(/given the number[^]*agree on both parts/);
});

test.each([
  ['cannot read it', 'print "Part 1:", 5', `echo "SyntaxError: Missing parentheses in call to 'print'" >&2`],
  [
    'answers one part, and fails in the other',
    'print(masses[len(masses) / 2])',
    `wc -c < "$2" | sed 's/^/Part 1: /'; echo "TypeError: list indices must be integers" >&2`,
  ],
  ['lacks a name', 'print(sys.maxint)', `echo "AttributeError: module 'sys' has no attribute 'maxint'" >&2`],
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

test('a C program that is right only with no optimiser is built without one', async () => {
  box.write('right.js', RIGHT + SAY);
  box.write('day1.c', 'int main() {}');
  const product = `'#!/bin/sh' "test $1 = -O0 || kill -SEGV \\$\\$" 'node ${box.path('right.js')} "$1"'`;
  box.write('../bin/cc', `#!/bin/sh\nprintf '%s\\n' ${product} > "$4"; chmod +x "$4"`);
  chmodSync(box.path('../bin/cc'), 0o755);
  box.env.PATH = `${box.path('../bin')}:${process.env.PATH}`;
  expect((await box.aoc('compare 2019 1 day1.c')).stdout).toMatch(
    /Ran `cc -O0 [^]*wrong when it is built with -O2[^]*agree on both parts/,
  );
});

test('a build that fails is not tried again for each way of giving the input', async () => {
  box.write('day1.c', 'int main() { return open("input.txt"); }');
  box.write('../bin/cc', `#!/bin/sh\necho run >> ${box.path('builds')}; echo 'syntax error' >&2; exit 1`);
  chmodSync(box.path('../bin/cc'), 0o755);
  box.env.PATH = `${box.path('../bin')}:${process.env.PATH}`;
  const { stderr } = await box.aoc('compare 2019 1 day1.c');
  expect([stderr, box.read('builds')]).toEqual([expect.stringContaining('syntax error'), 'run\n']);
});

test('a slow program that answers one part is not taken to read an input for running out of time on it', async () => {
  box.write('2019/masses.txt', own.text);
  const wait = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3200);';
  box.write('2019/day1.js', `${SOLVES['2019-01'](file(`'2019/masses.txt'`))}${wait}console.log(one);`);
  const { stdout } = await box.aoc('compare 2019 1 2019/day1.js --input 2019/input.txt');
  expect(stdout).toMatch(/which opens .*masses\.txt[^]*agree on part 1/);
});

test.each([
  `require('assert').equal(2 + 2, 5);`,
  `console.log('Test 1 FAILED'); console.log('Got 4, not 5'); process.exit(255);`,
])('a program that fails its own check of an example is pointed to the working: %s', async (check) => {
  const { error } = await compare(`${check}\n${RIGHT}${SAY}`);
  expect(error.message).toMatch(/a check of its own[^]*aoc explain 2019 1 --input FILE/);
});

describe('a Python program that asserts a fixed answer', () => {
  const python = (check: string) => `import sys
def solve(text): return sum(int(mass) // 3 - 2 + (mass[-1] == '7') for mass in text.split())
lines = iter(open(sys.argv[1]))
${check}
print('Part 1:', answer)`;
  const reportOn = async (check: string) => {
    box.write('2019/day1.py', python(check));
    const { stdout, stderr } = await box.aoc('compare 2019 1 2019/day1.py');
    return stdout + stderr;
  };
  const wrongAnswer = () => Number(own.answers[0]) + own.text.match(/7$/gm)!.length;

  test.each([
    ['to an example', () => "assert solve('17') == 3\nanswer = solve(''.join(lines))"],
    ['that it misses', () => `answer = solve(''.join(lines))\nassert answer == ${own.answers[0]}`],
    ['as a bound that it keeps', () => `answer = solve(''.join(lines))\nassert answer > ${own.answers[0]}`],
    ['as a bound that it breaks', () => `answer = solve(''.join(lines))\nassert answer < ${own.answers[0]}`],
    ['that it gives', () => `answer = solve(''.join(lines))\nassert answer == ${wrongAnswer()}`],
    [
      'that it does not print',
      () =>
        "text = ''.join(lines)\nassert solve(text) > 0 and text.count('\\n') * 100 == 10000\nanswer = solve(text)",
    ],
  ])('%s is run without its assertions', async (_, check) => {
    expect(await reportOn(check())).toMatch(/python3 -O [^]*asserts fixed[^]*on 1 line.*\n\n +\d*7\n/);
  });

  test('keeps a command of the user’s own, who is told of -O', async () => {
    box.write('day1.py', python(`answer = solve(''.join(lines))\nassert answer == ${own.answers[0]}`));
    const { stderr } = await box.aoc([
      'compare',
      '2019/1',
      '--with',
      'python3 day1.py {}',
      '--input',
      '2019/input.txt',
    ]);
    expect(stderr).toContain('or give Python the flag -O');
  });

  test('keeps an assertion that does some of its work', async () => {
    const check = `answer = 0\nassert (answer := solve(''.join(lines))) == ${wrongAnswer()}`;
    expect(await reportOn(check)).toMatch(/Ran `python3 2019[^]*asserts the answers to your own input/);
  });
});

test('a word that picks the real input is given, although a helper reads it', async () => {
  box.write('2019/pick.js', `module.exports = { sample: 'a.txt', 'real': 'masses.txt' }[process.argv[2]];`);
  box.write('2019/day1.js', SOLVES['2019-01'](file(`__dirname + '/' + require('./pick.js').trim()`)) + SAY);
  expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toMatch(
    /day1.js real`, which opens 2019.masses\.txt[^]*agree on both/,
  );
});

test('a program that asks for its input’s name is given it, although it goes on without', async () => {
  const read = `(() => { try { return ${file(`${file('0')}.trim()`)}; } catch (error) { console.log(error.message); return '6'; } })()`;
  box.write('2019/day1.js', `// It reads the name from stdin.\n${SOLVES['2019-01'](read)}${SAY}`);
  expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toMatch(
    /Ran `echo {} \| node[^]*agree on both/,
  );
});

test('a program that names its argument for the part is judged, although it is never right', async () => {
  const source = `const part = process.argv[2]; ${SOLVES['2019-01'](file('process.argv[3]'))}`;
  const { shrink } = await compare(`${source}console.log(5 + (part === '1' ? one : two));`);
  expect(shrink.suspect[0].answer).toBe(String(Number(shrink.reference[0].answer) + 5));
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

test('the input is the file beside the source that it names, whatever numbers that name has', async () => {
  box.write('2019/a/37-982.txt', own.text);
  box.write('2019/a/day1.js', SOLVES['2019-01'](file(`'./37-982.txt'`)) + SAY);
  const { stdout } = await box.aoc('compare 2019 1 2019/a/day1.js');
  expect(stdout).toMatch(/^2019\/1 .*37-982\.txt\n[^]*agree on both parts/);
});

test('the input is the one beside the source, where the folders count the parts', async () => {
  box.write('2019/part1/input.txt', '120\n140\n'.repeat(200));
  box.write('2019/part2/input.txt', own.text);
  box.write('2019/part2/main.js', SOLVES['2019-01'](file('0')) + SAY);
  expect((await box.aoc('compare 2019 1 2019/part2/main.js')).stdout).toMatch(/^2019\/1 .*part2.input/);
});

test.each([
  ['prints nothing', ''],
  ['prints only a log', 'console.log("count", masses.length);'],
])('a program that writes its answers to a file and %s is read from that file', async (_, log) => {
  const write = `require('fs').writeFileSync('output.txt', one + '\\n' + two);`;
  box.write('2019/day1.js', SOLVES['2019-01'](file(`'2019/input.txt'`)) + log + write);
  expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toMatch(/cat output.txt`[^]*agree on both/);
  expect(existsSync(box.path('output.txt'))).toBe(false);
});

test('a program that answers 0 to every puzzle is seen to read its input', async () => {
  const say = `if (masses.some(isNaN)) throw new Error('no mass'); console.log('Part 1:', 0);`;
  expect((await compare(RIGHT + say)).shrink.suspect[0].answer).toBe('0');
});

test.each(['process.argv[2]', `'2019/input.txt'`])(
  'a program that answers 0 to anything in %s is seen to need that file',
  async (path) => {
    const { shrink } = await compare(`${file(path)}; console.log('Part 1:', 0);`);
    expect(shrink.suspect[0].answer).toBe('0');
  },
);

test('the input is the large file beside the source, and not the example in input.txt', async () => {
  box.write('2019/day1/input.txt', '120\n140\n');
  box.write('2019/day1/real.txt', own.text);
  box.write('2019/day1/main.js', SOLVES['2019-01'](file('0')) + SAY);
  expect((await box.aoc('compare 2019 1 2019/day1/main.js')).stdout).toContain('real.txt');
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

test('a wrong part 2 of day 1 is not passed by taking the part’s number for the day’s', async () => {
  const source = `${WRONG.replace('argv[2]', 'argv[3]')}console.log(process.argv[2] > 1 ? two : one);`;
  const { status, shrink } = await compare(source);
  expect([status, shrink.suspect.at(-1).part]).toEqual([1, 2]);
});

test('a Python module that is imported by its name as text is found in a folder above', async () => {
  box.write('01/fuel.py', 'def of(mass): return mass // 3 - 2');
  box.write(
    '01/py/day1.py',
    `import importlib, sys
print('Part 1:', sum(importlib.import_module('01.fuel').of(int(line)) for line in sys.stdin))`,
  );
  const { stdout } = await box.aoc('compare 2019 1 01/py/day1.py --input 2019/input.txt');
  expect(stdout).toContain('agree on part 1');
});

test('a day that is built with its runner is given the day’s number, although the usage has a number', async () => {
  box.write('src/day01.rs', '// The day.');
  box.write('src/main.rs', 'mod day01; // It goes by args().nth(1).');
  box.write('right.js', RIGHT + SAY);
  const program = `#!/bin/sh\n[ "$1" = 1 ] && exec node ${box.path('right.js')} "$2"; echo 'Give a day, such as 25'`;
  box.write('program.sh', program);
  chmodSync(box.path('program.sh'), 0o755);
  const { stdout } = await box.aoc([
    ...'compare 2019 1 src/day01.rs --build'.split(' '),
    'cp program.sh {out}',
  ]);
  expect(stdout).toContain('agree on both parts');
});

test('a file of any name is the input, if the source opens it', async () => {
  const source = `let text = '12'; try { text = require('fs').readFileSync('../puzzles/1', 'utf8'); } catch {}`;
  expect(await compare(source + SOLVES['2019-01']('text') + SAY)).toMatchObject({ status: 0, agree: true });
});

test.each(['(a|b)', '1,', '\n'])(
  'a crash that prints %j a great many times is still reported',
  async (unit) => {
    const dump = `'x' + ${JSON.stringify(unit)}.repeat(${400_000 / unit.length}) + 'x\\n'`;
    const crash = `process.stdout.write(${dump}); process.stderr.write(${dump} + 'Error: boom'); process.exitCode = 3;`;
    const { error } = await compare(
      `${RIGHT}if (masses.length > 9) { ${crash} } else { ${SAY} }`,
      '--budget 2',
    );
    expect(error.message).toMatch(/ended with status 3[^]*Error: boom/);
  },
);

test('a fixed text is no answer, although its number is taken for another part on another input', async () => {
  box.write('day6.js', `console.log('Give a day, as in "start 1" or "start 7-2"');`);
  const { error } = await box.json('compare 2019 6 day6.js');
  expect(error.message).toContain('gives the same answers whatever its input');
});

test('an input that is named by the day’s number alone is found among those of other days', async () => {
  box.write('input/13', (await inputOf('2023-13')).text);
  for (let day = 1; day < 10; day++) box.write(`input/${day}`, 'another day');
  box.write('13.js', `console.log('Part 1:', ${file('0')}.length + 123456789);`);
  expect((await box.json('compare 2023 13 13.js --no-shrink')).results[0].input).toBe('input/13');
});

test('a word that is wanted before the path is not taken for the part’s number', async () => {
  box.write('input.txt', (await inputOf('2015-03')).text);
  box.write(
    'day3.js',
    `let [x, y] = [0, 0];
    const seen = new Set(['0,0']);
    for (const move of ${file('process.argv[3]')}.trim())
      seen.add([(x += (move === '>') - (move === '<')), (y += (move === '^') - (move === 'v'))].join());
    console.log('Houses:', seen.size);`,
  );
  expect(await box.json('compare 2015 3 day3.js')).toMatchObject({ status: 0, agree: true });
});

test('a switch for part 2 is given for that part alone', async () => {
  box.write(
    '2019/day1.py',
    `import argparse
parser = argparse.ArgumentParser()
parser.add_argument('path')
parser.add_argument('--part_2', action='store_true')
args = parser.parse_args()
def fuel(mass): return mass // 3 - 2 + args.part_2 * fuel(mass // 3 - 2) if mass > 8 else 0
print(sum(fuel(int(line)) for line in open(args.path)))`,
  );
  expect((await box.aoc('compare 2019 1 2019/day1.py')).stdout).toContain('agree on both parts');
});

test('a compiled day with no `main` and no runner is told what it lacks', async () => {
  box.write('2019/day1.c', 'int part1(const char *text) { return *text; }\n');
  expect((await box.json('compare 2019 1 2019/day1.c')).error.message).toContain('has no `main`');
});

test('a variable of the environment picks the part', async () => {
  box.write('2019/day1.js', `${RIGHT} console.log(process.env.PART === '2' ? two : one);`);
  expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toContain('agree on both parts');
});

test('a program that misses a second file is told so, and is not accused', async () => {
  const { error, witness } = await compare(`${RIGHT} console.log('Part 1:', one); ${file(`'notes.dat'`)};`);
  expect([error.message, witness]).toEqual([expect.stringContaining('misses a file'), undefined]);
});

test('a program that does nothing without a further argument gets no verdict', async () => {
  const source = `${RIGHT} console.log(process.argv[3] === 'simple' ? one : 0);`;
  expect((await compare(source)).error.message).toContain('seems to want another argument');
  const { error, witness } = await compare(source.replace('argv[3]', 'argv[1]'));
  expect([error, witness]).toEqual([undefined, expect.stringMatching(/^\d+$/)]);
});

test('a program that is still switched to a small test file is given the real input in its place', async () => {
  box.write('2019/test.txt', '77\n78\n');
  box.write('2019/day1.js', SOLVES['2019-01'](file(`__dirname + '/test.txt'`)) + SAY);
  expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toMatch(
    /^2019\/1 .*input.txt\n[^]*only a small test, so it was given 2019\/input.txt[^]*agree on both/,
  );
});

test('a helper may read the part from the arguments, and say in its own words which file it misses', async () => {
  rmSync(box.path('2019/input.txt'));
  box.write(
    'tools.js',
    `exports.part = Number(process.argv[2]);
    const path = [__dirname, 'data', 'one'].join('/');
    exports.read = () => { if (!require('fs').existsSync(path)) throw new Error('File ' + path + ' does not exist'); return ${file('path')}; };`,
  );
  const source = `const { part, read } = require('../tools.js'); if (!part) process.exit(1);
    ${SOLVES['2019-01']('read()')} console.log(part === 1 ? one : two);`;
  box.write('2019/day1.js', source);
  expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toMatch(/opens data\/one[^]*agree on both/);
});

test('an input is found for the day whose number is also that of its year', async () => {
  box.write('data/2019/day19_1.txt', '104,1,99\n');
  box.write('2019/day19.js', `console.log('Part 1:', ${file('process.argv[2]')}.split(',')[1] * 2500);`);
  expect((await box.aoc('compare 2019 19 2019/day19.js --part 1')).stdout).toContain('data/2019/day19_1.txt');
});

test('an argument may be the name of a file beside the program', async () => {
  box.write(
    '2019/day1.js',
    SOLVES['2019-01'](file(`__dirname + '/' + process.argv[2].replace(/.*\\//, '')`)) + SAY,
  );
  expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toContain('agree on both parts');
});

test.each(['exinput.txt', 'input-b.txt'])(
  '%s is not taken for the input, with a larger one beside it',
  async (name) => {
    box.write('2019/day1/input-c.txt', '1000\n2000\n3000\n');
    box.write(`2019/day1/${name}`, '1000\n');
    box.write('2019/day1/main.js', RIGHT + SAY);
    expect((await box.aoc('compare 2019 1 2019/day1/main.js')).stdout).toContain('2019/day1/input-c.txt');
  },
);

test('a helper in another folder names the input, and only prints that it is missing', async () => {
  box.write(
    'lib/reading.py',
    `try: text = open('masses').read()\nexcept OSError: text = print('Could not open it.') or ''`,
  );
  box.write(
    'day1.py',
    `from lib.reading import text\nfirst, *rest = map(int, text.split())\nprint('Part 1:', sum(mass // 3 - 2 for mass in [first, *rest]))`,
  );
  expect((await box.aoc('compare 2019 1 day1.py')).stdout).toMatch(/which opens masses[^]*agree on part 1/);
});

test('Python finds modules in other folders of the repository, as it does in an editor', async () => {
  box.write('lib/rocket/__init__.py', 'def fuel(mass): return mass // 3 - 2');
  box.write('tools/io/reading.py', 'def masses(path): return map(int, open(path))');
  box.write(
    '2019/day1.py',
    'from rocket import fuel\nfrom reading import masses\ndef part1(path): return sum(map(fuel, masses(path)))',
  );
  expect((await box.aoc('compare 2019 1 2019/day1.py')).stdout).toContain('agree on part 1');
});

test('an input is found beside the folder `src`, although only another file names it', async () => {
  box.write('rocket/input.txt', own.text);
  box.write('rocket/src/fuel.js', RIGHT + SAY);
  expect((await box.aoc('compare 2019 1 rocket/src/fuel.js')).stdout).toContain('rocket/input.txt');
});

test('a program that keeps asking for a reply is not said to be in an endless loop', async () => {
  const asking = `${file('0')}; for (;;) require('fs').writeSync(1, 'Please enter 1 or 2\\n'), Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);`;
  expect((await compare(asking, '--timeout 2')).error.message).toContain(
    'keeps printing "Please enter 1 or 2"',
  );
});

test('a name that leads out of the repository is the one that is reported', async () => {
  box.write('2019/day1.js', SOLVES['2019-01'](file(`'../../input.txt'`)) + SAY);
  const { stdout } = await box.aoc('compare 2019 1 2019/day1.js');
  expect(stdout).toMatch(/which opens (?!2019)\S*input.txt[^]*agree on both/);
});

test('a program that ignores the error for a missing file is given the file', async () => {
  const solving = SOLVES['2019-01']('text') + SAY;
  box.write(
    '2019/day1.js',
    `require('fs').readFile(__filename.replace('.js', '.txt'), 'utf8', (_, text) => { ${solving} });`,
  );
  expect((await box.aoc('compare 2019 1 2019/day1.js')).stdout).toMatch(
    /opens 2019.day1.txt[^]*agree on both/,
  );
});
