import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { file, inputOf, repository, SAY, snapshot, SOLVES } from '../support/repository.js';
import { isRunning, ROOT, until } from '../support/sandbox.js';

const entriesOf = (box: { read(name: string): string }) => JSON.parse(box.read('adventkit.json')).programs;

/** A workspace whose one program, for a day that does not ship, is this shell script. */
function scripted(script: string, entry: object = {}) {
  const box = repository();
  box.write(
    'adventkit.json',
    JSON.stringify({ format: 1, programs: [{ file: '{year}/{dd}.sh', with: 'sh {file} {}', ...entry }] }),
  );
  box.write('2031/01.sh', script);
  box.write('inputs/2031/01.txt', '5\n6\n7\n');
  return box;
}

describe('import finds out how a program takes its input', () => {
  test.each([
    [
      'a path',
      file('process.argv[2]'),
      'data/2019/1.txt',
      { with: 'node {file} {}', inputs: 'data/{year}/{day}.txt' },
    ],
    [
      'standard input',
      file('0'),
      '2019/day01/input',
      { with: 'node {file}', inputs: '{year}/day{day}/input' },
    ],
    [
      'a name in its own folder',
      file(`'input.txt'`),
      '2019/day01/input.txt',
      { cwd: '{year}/day{day}', reads: 'input.txt' },
    ],
    ['a name from the root', file(`'in/2019-01.txt'`), 'in/2019-01.txt', { reads: 'in/{year}-{day}.txt' }],
    [
      'a name beside its source',
      file(`__dirname + '/in.txt'`),
      '2019/day01/in.txt',
      { reads: '{year}/day{day}/in.txt' },
    ],
    ['a path, or else a name', file(`process.argv[2] ?? 'day1.txt'`), 'day1.txt', { with: 'node {file} {}' }],
    [
      'a name, and the example for any argument',
      `(process.argv[2] ? '1969' : ${file(`'day1.txt'`)})`,
      'day1.txt',
      { with: 'node {file}', reads: 'day{day}.txt' },
    ],
  ])('%s', async (_, read, path, entry) => {
    const box = repository();
    const [own, other] = [await inputOf('2019-01'), await inputOf('2019-01', 8)];
    box.write('2019/day01/solve.js', SOLVES['2019-01'](read) + SAY);
    box.write(path, own.text);
    const before = snapshot(box);

    expect(await box.aoc(['import', '{year}/day{day}/solve.js'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('2019/1  agrees'),
    });
    expect(entriesOf(box)).toMatchObject([entry]);
    expect(await box.answers('run 2019 1')).toEqual(own.answers);
    expect(
      JSON.parse((await box.aoc('run 2019 1 --input - --json', { stdin: other.text })).stdout).results[1]
        .answer,
    ).toBe(other.answers[1]);
    expect(snapshot(box)).toEqual({ ...before, 'adventkit.json': expect.anything() });
  });
});

describe('import finds out which arguments a program wants', () => {
  const ONE_PART = `console.log(part === '1' ? one : two);`;
  const after = (flag: string) => `process.argv[process.argv.indexOf('${flag}') + 1]`;
  test.each([
    ['{part} {}', `const [part, path] = process.argv.slice(2);`, file('path'), ONE_PART],
    ['{} {part}', `const [path, part] = process.argv.slice(2); part.trim();`, file('path'), ONE_PART],
    ['{} {part}', `const part = process.argv[3] ?? '1';`, file('process.argv[2]'), ONE_PART],
    ['{part}', `const part = process.argv[2].trim();`, file('0'), ONE_PART],
    ['--input {}', '', file(after('--input')), SAY],
    ['-f {} -p {part}', `const part = ${after('-p')};`, file(after('-f')), ONE_PART],
    [
      'part{part} {}',
      `const part = { 'part1': '1', 'part2': '2' }[process.argv[2]].trim();`,
      file('process.argv[3]'),
      ONE_PART,
    ],
    ['"$(cat {})"', '', 'process.argv[2]', SAY],
  ])('%s', async (words, start, read, say) => {
    const box = repository();
    const { text, answers } = await inputOf('2019-01');
    box.write('2019/1.js', start + SOLVES['2019-01'](read) + say);
    box.write('2019/1.txt', text);
    expect((await box.aoc(['import', '{year}/{day}.js'])).stdout).toContain('2019/1  agrees');
    expect(entriesOf(box)).toMatchObject([{ with: `node {file} ${words}` }]);
    expect(await box.answers('run 2019 1')).toEqual(answers);
  });

  test('a number that means something else is not taken for the part', async () => {
    const box = repository();
    const scaled = `console.log(one * process.argv[2].trim() / 100);`;
    box.write('2019/1.js', SOLVES['2019-01'](file('process.argv[3]')) + scaled);
    expect(await box.aoc('compare 2019 1 2019/1.js')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/does not run[^]*give its command with --with/),
    });
  });
});

test('with no pattern import finds one, and a day with other habits gets an entry of its own', async () => {
  const box = repository();
  box.write('2019/01-rocket/main.js', SOLVES['2019-01'](file('process.argv[2]')) + SAY);
  box.write('2021/01-sonar/main.js', SOLVES['2021-01'](file(`'depths.txt'`)) + 'console.log(one, two);');
  box.write('2021/01-sonar/depths.txt', (await inputOf('2021-01')).text);
  expect(await box.aoc('import')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('{year}/{day}*/main.js'),
  });
  expect(entriesOf(box).map(({ days }: { days?: string[] }) => days?.length)).toEqual([1, undefined]);

  const { days, status } = await box.json('compare --all');
  expect([status, days]).toMatchObject([
    0,
    [
      { year: 2019, day: 1, agree: true },
      { year: 2021, day: 1, agree: true },
    ],
  ]);
  box.write(
    '2019/01-rocket/main.js',
    SOLVES['2019-01'](file('process.argv[2]')) + 'console.log(one, two + 1);',
  );
  expect(await box.aoc('compare 2019')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/2019\/1 .*✓ +✗ differs/),
  });
});

test.each([
  ['finds no file', {}, /no solutions were found[^]*\.py/],
  [
    'finds a program that ignores its input',
    { '2019/1.js': 'console.log(123, 456)' },
    /no day was imported[^]*same answers whatever its input/,
  ],
  [
    'lacks the interpreter',
    { '2019/1.py': '', '2019/1.xyz': '#!/usr/bin/env no-such-language\n' },
    /needs no-such-language, which was not found/,
  ],
])(
  'an import that %s fails, says why, and writes nothing',
  async (_, files: Record<string, string>, message) => {
    const box = repository();
    for (const [name, text] of Object.entries(files)) box.write(name, text);
    const pattern = '2019/1.xyz' in files ? ['{year}/{day}.xyz'] : [];
    expect(await box.aoc(['import', ...pattern])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
    expect(existsSync(box.path('adventkit.json'))).toBe(false);
  },
);

test('with {part}, each part is a run of its own', async () => {
  const box = repository();
  const { text, answers } = await inputOf('2019-01');
  box.write('d1p1.js', `${SOLVES['2019-01'](file('0'))}console.log(one);`);
  box.write('d1p2.js', `${SOLVES['2019-01'](file('0'))}console.log(two);`);
  box.write('in/1.txt', text);
  await box.aoc(['import', 'd{day}p{part}.js', '--year', '2019', '--inputs', 'in/{day}.txt']);
  expect(await box.answers('run 2019 1')).toEqual(answers);
  rmSync(box.path('d1p2.js'));
  expect(await box.statuses('run 2019 1')).toEqual(['solved', 'skipped']);
});

test('a month among the folders is not taken for the day, and a day whose file is named otherwise is not left out', async () => {
  const box = repository();
  box.write('2019/12/01/solve.js', SOLVES['2019-01'](file('0')) + SAY);
  box.write('2021/12/01/sonar.js', SOLVES['2021-01'](file('0')) + SAY);
  for (const day of ['02', '03', '04', '05', '06'])
    box.write(`2031/12/${day}/solve.js`, `console.log(${file('0')}.length)`);
  // With two files in its folder, a `*` does not fit it.
  box.write('2031/12/02/helper.js', '');
  expect((await box.aoc('import')).stdout).toMatch(/2019\/1 {2}agrees[^]*2021\/1 {2}agrees/);
});

test('the file of part 1 answers part 2 where it names it, and part 2 has no file', async () => {
  const box = repository();
  box.write('2019/1/part1.js', SOLVES['2019-01'](file('0')) + SAY);
  box.write(
    '2021/1/part1.js',
    SOLVES['2021-01'](file('0')) + 'console.log(depths.length); console.log(one);',
  );
  expect((await box.aoc(['import', '{year}/{day}/part{part}.js'])).stdout).toMatch(
    /2019\/1 {2}agrees [^.]*\n.*2021\/1 {2}agrees .*prints part 1 only/,
  );
});

test('a C program is built with the sources of the headers that it includes', async () => {
  const box = repository();
  box.write('my lib/fuel.h', 'int fuel(int mass);\n');
  box.write('my lib/fuel.c', '#include "fuel.h"\nint fuel(int mass) { return mass / 3 - 2; }\n');
  box.write(
    '2019/1.c',
    `#include <stdio.h>
#include "../my lib/fuel.h"
int main(void) { int mass, sum = 0; while (scanf("%d", &mass) == 1) sum += fuel(mass); printf("%d\\n", sum); }`,
  );
  expect((await box.aoc('import')).stdout).toContain('2019/1  agrees');
});

test('a C program is built with headers and sources that lie in folders of their own', async () => {
  const box = repository();
  box.write('common/include/aoc/fuel.h', 'int fuel(int mass);\n');
  box.write('common/src/fuel.c', '#include "aoc/fuel.h"\nint fuel(int mass) { return mass / 3 - 2; }\n');
  box.write('old/stdio.h', '#error not this one\n');
  box.write(
    '2019/1.c',
    `#include <stdio.h>
#include "aoc/fuel.h"
int main(void) { int mass, sum = 0; while (scanf("%d", &mass) == 1) sum += fuel(mass); printf("%d\\n", sum); }`,
  );
  expect((await box.aoc('import')).stdout).toContain('2019/1  agrees');
});

test('a repository of aocrunner comes in as it is, with its tests and its answers', async () => {
  const box = repository();
  const { text, answers } = await inputOf('2021-01');
  box.write('src/day01/input.txt', text.trimEnd());
  box.write(
    'src/day01/index.ts',
    `import run from 'aocrunner';
    const rises = (gap: number) => (raw: string) => raw.split('\\n').map(Number).filter((n, i, all) => n > all[i - gap]).length;
    run({ part1: { tests: [{ input: \`\n    1\n    3\n    2\n\`, expected: 1 }], solution: rises(1) }, part2: { solution: rises(3) }, onlyTests: true });`,
  );
  const days = [{ part1: { solved: true, result: answers[0] }, part2: { solved: false, result: '1' } }];
  box.write('.aocrunner.json', JSON.stringify({ version: 1, year: 2021, days }));
  const before = snapshot(box);
  expect(await box.aoc('import')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 test as examples and 1 known answer'),
  });
  expect(await box.statuses('run 2021 1')).toEqual(['correct', 'solved']);
  expect(await box.statuses('run 2021 1 --example')).toEqual(['correct']);
  expect(snapshot(box)).toMatchObject(before);
});

test('a build runs once for each change of the sources, outside the repository, and shows its errors', async () => {
  const build = 'echo built >> "$HOME/builds" && sh -n {file} && cat lib.sh {file} > {out}';
  const box = scripted('echo "Part 1: $N"', { build, with: 'sh {out}' });
  box.write('../home/builds', '');
  box.write('lib.sh', 'N=1\n');
  const before = snapshot(box);
  for (let run = 0; run < 2; run++) expect(await box.answers('run 2031 1 --part 1')).toEqual(['1']);
  expect([snapshot(box), box.read('../home/builds')]).toEqual([before, 'built\n']);

  box.write('lib.sh', 'N=2\n');
  expect(await box.answers('run 2031 1 --part 1')).toEqual(['2']);
  box.write('2031/01.sh', 'if');
  expect((await box.aoc('run 2031 1')).stderr).toMatch(
    /the build ended with status \d+:\n.*01\.sh.*[Ss]yntax error/,
  );
});

test('a build with another input inside never passes for the build with the owner’s', async () => {
  const box = scripted('# include_str!("input.txt")', {
    // As cargo does, it keeps what it has unless the file is newer.
    build: 'mkdir -p {cache}; [ {cache}/in -nt input.txt ] || cp input.txt {cache}/in; cp {cache}/in {out}',
    with: 'echo Part 1: $(cat {out})',
    reads: 'input.txt',
  });
  box.write('input.txt', '5\n');
  box.write('other.txt', '9\n');
  expect((await box.answers('run 2031 1 --input other.txt'))[0]).toBe('9');
  expect((await box.answers('run 2031 1 --input input.txt'))[0]).toBe('5');
});

describe('a program fails alone, and keeps the part that it printed, when it', () => {
  test.each([
    ['hangs', 'sleep 60', 'timeout'],
    ['floods', 'yes', 'timeout'],
    ['crashes', 'echo boom >&2; exit 3', 'error'],
  ])('%s', async (_, ending, status) => {
    const box = scripted(`sleep 60 & echo $! > pid; echo "Part 1: 3"; ${ending}`);
    const { results, stderr } = await box.json('run 2031 --timeout 2');
    expect(results).toMatchObject([{ answer: '3' }, { status }]);
    expect(stderr.length).toBeLessThan(1.2 * 2 ** 20);
    await until(() => !isRunning(Number(box.read('pid'))));
  });
});

test('a long traceback keeps its start and its end', async () => {
  const box = scripted('{ echo first; seq 200; echo last; } >&2; exit 1');
  const { results } = await box.json('run 2031 1');
  expect(results[0].error.message).toMatch(/status 1:\n +first\n[^]*…[^]*200\n +last$/);
});

test('rows, the ledger, examples, bench and list treat a program as they do a plugin', async () => {
  const box = scripted('echo debug; echo "Part 1: $(wc -l < "$1")"; echo "Part 2: $(head -1 "$1")"');
  expect(await box.aoc('run 2031 1')).toMatchObject({
    stdout: expect.stringMatching(/the whole process[^]*part 2 +5/),
    stderr: expect.stringMatching(/^debug\n\n/),
  });
  await box.aoc('accept 2031 1');
  expect(await box.statuses('run 2031 1')).toEqual(['correct', 'correct']);

  box.write(
    'examples/2031/01.json',
    JSON.stringify([
      { text: '9', part1: 1, part2: 8 },
      { text: '9', params: { size: 7 }, part1: 1 },
    ]),
  );
  const { results } = await box.json('run 2031 1 --example');
  expect(results).toMatchObject([
    { status: 'correct' },
    { status: 'wrong' },
    { status: 'skipped', note: expect.stringContaining('size') },
  ]);
  await box.aoc('accept 2031 1 --example 1 --force');

  expect(await box.aoc('bench 2031 --time 0.1 --readme')).toMatchObject({ status: 0 });
  expect(box.read('README.md')).toMatch(/\| 2031\/1 \| Day 1 \| ★★ \|.* ms \|/);
  expect((await box.json('list 2031')).plugins).toMatchObject([
    { day: 1, stars: 2, file: box.path('2031/01.sh') },
  ]);
});

test('new writes the next day from a template, and watch finds it and follows its helpers', async () => {
  const box = scripted('');
  box.write('template/day.sh', '. ./lib.sh; echo "Part 1: {{day}}$N"');
  box.write('lib.sh', 'N=1');
  expect(await box.aoc('new')).toMatchObject({ status: 0, stdout: expect.stringContaining('2031/02.sh') });
  expect(await box.aoc('new 2')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  });
  box.write('inputs/2031/02.txt', '1\n');
  const { next } = box.start('watch');
  await next(/part 1 +21[^]*Watching/);
  box.write('lib.sh', 'N=2');
  await next(/part 1 +22/);
});

test.each([
  ['a path', { with: 'node {file} {}' }, 'inputs/2031/01.txt'],
  ['a fixed name', { cwd: '{year}/{dd}', reads: 'in.txt' }, '2031/01/in.txt'],
])('the built-in template runs by %s', async (_, way, input) => {
  const box = repository();
  box.write(
    'adventkit.json',
    JSON.stringify({ format: 1, programs: [{ file: '{year}/{dd}/day.js', ...way }] }),
  );
  expect((await box.aoc('new 2031 1')).stdout).toContain(input);
  box.write(input, '1\n2\n');
  expect(await box.answers('run 2031 1')).toEqual(['2', 'skipped']);
});

test.each([
  [
    '{ "format": 1,\n  "programs": [{ "file": "{day}.py", "yaer": 2020 }] }',
    /adventkit.json:2:46 +unknown key "yaer"/,
  ],
  [
    '{ "format": 1,\n  "programs": [{ "file": "{day}.py" }] }',
    /adventkit.json:2:26 +the pattern has no \{year\}/,
  ],
  ['{ "format": 1,\n  "programs": [], }', /adventkit.json:2:\d+ +this is not valid JSON/],
  ['{ "format": 2, "programs": [] }', /newer than this tool/],
])('a mistake in adventkit.json is located: %j', async (text, message) => {
  const box = repository();
  box.write('adventkit.json', text);
  expect(await box.aoc('list')).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test('the schema has the keys that the reader knows', async () => {
  const box = scripted('', { unknown: '' });
  const known = /The keys are (.*)/.exec((await box.aoc('list')).stderr)![1]!.split(', ');
  const schema = JSON.parse(readFileSync(join(ROOT, 'docs', 'adventkit.schema.json'), 'utf8'));
  expect(Object.keys(schema.properties.programs.items.properties)).toEqual(known);
});

test('a folder named inputs that its owner commits is not ignored as a whole', async () => {
  const box = scripted('echo "Part 1: 1"');
  box.write('inputs/day2.txt', '1');
  await box.aoc('accept 2031 1');
  expect(readdirSync(box.path('inputs/2031'))).toContain('01.answers.json');
  expect(box.read('inputs/.gitignore').split('\n')).not.toContain('*');
});

test('aoc with no command lists every command under what it is for', async () => {
  const { stdout, status } = await repository().aoc([]);
  const commands = readdirSync(join(ROOT, 'packages/cli/src/commands')).flatMap(
    (name) =>
      /usage: '(\w+)/.exec(readFileSync(join(ROOT, 'packages/cli/src/commands', name), 'utf8'))?.[1] ?? [],
  );
  expect([status, commands.filter((name) => !stdout.includes(`\n  ${name} `))]).toEqual([0, []]);
  expect(stdout).toMatch(/Solve a day\n {2}start/);
});

test('a pattern for one day’s output does not spoil the reading of another’s', async () => {
  const box = scripted('echo "7 sleds in 4 rows"', { prints: String.raw`(?<part1>\d+) sleds` });
  box.write('2031/02.sh', 'echo "Part 1: 9"');
  box.write('inputs/2031/02.txt', '1\n');
  expect(await box.answers('run 2031 --part 1')).toEqual(['7', '9']);
});

test.each([
  ['ends. It takes a line end for a part of the data', (text: string) => text, ''],
  [
    'is saved. It has a byte order mark',
    (text: string) => `\ufeff${text}`,
    ".trimEnd().replace('\\ufeff', '9')",
  ],
])('import says that a program is right but for how its input %s', async (reason, saved, trimming) => {
  const box = repository();
  box.write('2019/input1.txt', saved((await inputOf('2019-01')).text));
  const source = SOLVES['2019-01'](file('process.argv[2]'));
  box.write('2019/day1.js', source.replace('.trim()', trimming) + SAY);
  expect((await box.aoc('import')).stdout).toContain(`is right but for how 2019/input1.txt ${reason}`);
});
