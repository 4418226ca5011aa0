import { readFileSync, statSync } from 'node:fs';
import { PROGRAMS } from '../support/programs.js';
import { isRunning, Sandbox, until } from '../support/sandbox.js';

const right = PROGRAMS['2024-02'];
// The first level is never dropped.
const [from, to] = ['r.some((_, i) => safe', 'safe(r) || r.some((_, i) => i > 0 && safe'];
const reading = (source: string, expression: string) => source.replace('process.argv[2]', expression);

let box: Sandbox;
beforeEach(async () => {
  box = new Sandbox();
  box.write('input.txt', (await box.aoc('generate 2024 2 --seed 99')).stdout);
  box.write('wrong.cjs', right.replace(from, to));
});

const compare = (command: string, ...flags: string[]) =>
  box.aoc(['compare', '2024', '2', '--with', command, ...flags]);

test('the report has a small input, both answers and the next step, and not the real answer', async () => {
  box.env.TMPDIR = box.path(`it's "a $(dir)`);
  box.write(`it's "a $(dir)/.keep`, '');
  const [, secret] = await box.answers('run 2024 2 --input input.txt');
  const { status, stdout } = await compare('node wrong.cjs "{}"', '--input', 'input.txt', '--shrink');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /Read part 1 from "Part 1: \d+"[^]*disagree on part 2[^]*They disagree on \d lines?[^]*yours +\d\n +reference +\d\n/,
  );
  expect(stdout).not.toMatch(new RegExp(`\\b${secret}\\b`));

  const command = stdout.trim().split('\n').at(-1)!;
  const again = process
    .getBuiltinModule('node:child_process')
    .execSync(command, { cwd: box.root, encoding: 'utf8' });
  expect(again).toContain(`Part 2: ${[...stdout.matchAll(/yours +(\d+)\n/g)].at(-1)![1]}`);
});

test('without {} the input is on standard input, with a final newline', async () => {
  box.write('day.cjs', `${reading(right, '0').replace('.trimEnd()', '.slice(0, -1)')}`);
  expect(await compare('node day.cjs', '--input', 'input.txt')).toMatchObject({ status: 0 });
});

test('--reads leaves the user’s file alone, even when the program writes it and the search is killed', async () => {
  box.write(
    'src/day.cjs',
    `${reading(right.replace(from, to), `__dirname + '/../input.txt'`)}; require('fs').writeFileSync('input.txt', 'gone');`,
  );
  const state = () => [box.read('input.txt'), statSync(box.path('input.txt')).mtimeMs];
  const before = state();
  const { stdout } = await compare('node src/day.cjs', '--reads', 'input.txt', '--shrink', '--json');
  expect(JSON.parse(stdout).witness.length).toBeLessThanOrEqual(400);

  const { child, next, ended } = box.start([
    'compare',
    '2024/2',
    '--with',
    'sleep 0.2; node src/day.cjs',
    '--reads',
    'input.txt',
    '--shrink',
  ]);
  await next(/Looking for/);
  child.kill('SIGKILL');
  await ended;
  expect(state()).toEqual(before);
});

test.each([
  ['crashes', 'console.log("Part 1: 1"); throw new Error("boom");', /ended with status 1:[^]*Error: boom/],
  ['prints no answer', 'console.log("all done");', /reads as an answer[^]*all done/],
  [
    'opens a file of its own',
    reading(right.replace(from, to), `'input.txt'`),
    /does not read the one.*--reads/,
  ],
])('a program that %s is told so, and not accused', async (_, source, message) => {
  box.write('day.cjs', source);
  const { status, stdout } = await compare('node day.cjs {}', '--input', 'input.txt', '--shrink', '--json');
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    { results: [], error: { message: expect.stringMatching(message) } },
  ]);
});

test('a crash on a smaller input is no disagreement', async () => {
  box.write('day.cjs', right.replace('const safe', 'if (lines.length < 1000) process.exit(3); const safe'));
  const { stdout } = await compare('node day.cjs {}', '--hunt', '--budget', '2');
  expect(stdout).toMatch(/agree on both parts[^]*no answer, which does not count/);
});

test('a mistake that the whole input shows in one part may show in both on a small one', async () => {
  box.write('input.txt', (await box.aoc('generate 2018 4 --seed 5')).stdout);
  box.write(
    'day.cjs',
    String.raw`const naps = {};
    let guard, asleep;
    for (const line of require('fs').readFileSync(process.argv[2], 'utf8').trim().split('\n').sort()) {
      const last = Number(line.match(/\d+/g).at(-1));
      if (line.includes('#')) naps[(guard = last)] ??= Array(61).fill(0);
      else if (line.includes('falls')) asleep = last;
      else for (let minute = asleep; minute <= last; minute++) naps[guard][minute]++;
    }
    for (const score of [(hour) => hour.reduce((a, b) => a + b), (hour) => Math.max(...hour)]) {
      const [[id, hour]] = Object.entries(naps).sort((a, b) => score(b[1]) - score(a[1]));
      console.log(id * hour.indexOf(Math.max(...hour)));
    }`,
  );
  const { stdout } = await box.aoc([
    'compare',
    '2018',
    '4',
    '--with',
    'node day.cjs {}',
    '--input',
    'input.txt',
    '--shrink',
  ]);
  expect(stdout).toMatch(/disagree on part 1[^]*They disagree on (\d|1[0-2]) lines/);
});

// The limit binds the shipped day too, so it is ample.
test('a timeout ends all that the command started, however much it prints', async () => {
  const { stderr } = await compare('sleep 60 & echo $! > pid; yes', '--input', 'input.txt', '--timeout', '5');
  expect(stderr).toContain('did not end within 5 s');
  expect(stderr.length).toBeLessThan(4000);
  await until(() => !isRunning(Number(readFileSync(box.path('pid'), 'utf8'))));
});

test('--hunt works for variants too', async () => {
  const workspace = await Sandbox.workspace();
  const source = `import { solution } from '@adventkit/core';
    const safe = (r) => [1, -1].some((way) => r.slice(1).every((n, i) => [1, 2, 3].includes(way * (n - r[i]))));
    export default solution({ parse: (input) => input.records().map((line) => line.ints()), part1: (rows) => rows.filter((r) => safe(r) && r[0] % 2).length });`;
  workspace.plugin('2024-02', source);
  workspace.write('inputs/2024/02.txt', '1 2 3 4 5');
  expect(await workspace.json('compare 2024 2')).toMatchObject({ status: 0, agree: true });
  expect(await workspace.json('compare 2024 2 --hunt')).toMatchObject({
    status: 1,
    agree: false,
    witness: expect.any(String),
  });
});
