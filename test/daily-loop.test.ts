import { readFileSync } from 'node:fs';
import { day, Sandbox } from './support/sandbox.js';

const EXAMPLES = [{ text: '1', part1: 1 }, { text: '8\n9' }];

let box: Sandbox;
beforeEach(async () => {
  box = await Sandbox.workspace();
  box.plugin('2031-01', day(), EXAMPLES);
});

test.each([
  ['2031 1 --example', ['1', '2', '8']],
  ['--example 2031 1', ['1', '2', '8']],
  ['2031 --example 1', ['1', '2', '8']],
  ['2031 1 --example=1', ['1']],
  ['2031/1 --example 2', ['2', '8']],
  ['2031 1 --example 1 --part 2', ['1']],
  ['2031 1 --example 3', ['error', 'error']],
])('run %s', async (words, answers) => {
  expect(await box.answers(`run ${words}`)).toEqual(answers);
});

test('accept --example writes the result into that example, and replaces none unasked', async () => {
  await box.aoc('accept 2031 1 --example 2');
  expect(JSON.parse(box.read('plugins/2031-01/examples.json'))).toEqual([
    EXAMPLES[0],
    { text: '8\n9', part1: 2, part2: 8 },
  ]);
  box.write('plugins/2031-01/src/index.ts', day({ part1: 'return 7;' }));
  expect(await box.aoc('accept 2031 1 --example 2')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  await box.aoc('accept 2031 1 --example 2 --force');
  expect(await box.statuses('run 2031 1 --example 2')).toEqual(['correct', 'correct']);
});

test('after printing, the verdicts come together at the end, and a stack comes once', async () => {
  box.plugin('2031-01', day({ part1: 'console.log("noise"); throw new Error("bug");' }), EXAMPLES);
  const { stderr } = await box.aoc('run 2031 1 --example');
  expect(stderr.match(/Error: bug/g)).toHaveLength(1);
  expect(stderr).toMatch(/\nexample 1 +✗ error\nexample 2 +✗ error +8\n$/);
});

test('--strict fails on an unwritten part and on a skipped day', async () => {
  const status = async (words: string) => (await box.aoc(`run ${words}`)).status;
  expect(await status('--all --strict')).toBe(0);
  await box.aoc('new 2031 2');
  expect([await status('--all'), await status('--all --strict')]).toEqual([0, 1]);
  box.write('inputs/2031/02.txt', 'x');
  expect([await status('2031 2'), await status('2031 2 --strict')]).toEqual([0, 1]);
});

test('new --short runs at once, and a variant starts with its day’s examples', async () => {
  await box.aoc('new 2031 1 --short --variant mine');
  expect(box.read('plugins/2031-01-mine/src/index.ts')).toContain('solution({');
  expect(JSON.parse(box.read('plugins/2031-01-mine/examples.json'))).toEqual(EXAMPLES);
  expect(await box.statuses('run 2031 1 --variant mine')).toEqual(['skipped', 'skipped']);
});

test('test says the one command that installs the workspace', async () => {
  expect(await box.aoc('test', { cwd: 'plugins/2031-01' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`\`npm install\` in ${box.root}`),
  });
});

test('list has a line for each shipped year', async () => {
  const { stdout } = await box.aoc('list');
  expect(stdout).toMatch(/^2031\/1 +Test/);
  expect(stdout).toContain('\n2024  days 1–25\n');
});

test('an input that was pasted twice is solved, with a warning', async () => {
  box.write('inputs/2031/01.txt', '15\n26\n37\n'.repeat(2));
  expect(await box.json('run 2031 1')).toMatchObject({
    status: 0,
    results: [{ answer: '6', warnings: [expect.stringContaining('twice')] }, {}],
  });
  expect((await box.aoc('run 2031 1')).output).toMatch(/6 ⚠\n[^]*twice/);
});

test('a cookie that is given as the input is not shown', async () => {
  const cookie = `53616c7465645f5f${'0a'.repeat(56)}`;
  const { output } = await box.aoc('run 2031 1 --input -', { stdin: cookie });
  expect([output.includes('session cookie'), output.includes(cookie.slice(16, 36))]).toEqual([true, false]);
});

describe('frames', () => {
  const top = `import { Screen } from '@adventkit/core'; let drawn = 0;`;
  const members = 'constructor(@inject(Screen) private screen: Screen) { super(); }';
  const part1 = `for (let i = 0; i < 1e6; i++) this.screen.show(() => (drawn++, [{ x: i % 7, y: 1 }, { x: 2, y: 0 }]));
    this.screen.show('the end'); return drawn;`;
  beforeEach(() => box.plugin('2031-01', day({ top, members, part1 })));

  test('are never drawn unless someone watches', async () => {
    expect(await box.answers('run 2031 1 --part 1')).toEqual(['0']);
  });

  test('are bounded, end on the last, and make a GIF', async () => {
    const { results, stderr } = await box.json('run 2031 1 --part 1 --show --record out.gif');
    expect(Number(results[0].answer)).toBeLessThan(4000);
    expect(Number(/Wrote (\d+) frames/.exec(stderr)![1])).toBeLessThanOrEqual(401);
    expect(stderr).toContain('the end\n');
    expect(readFileSync(box.path('out.gif'), 'latin1')).toMatch(/^GIF89a[^]*;$/);
  });

  test('replace an earlier GIF, and no other file', async () => {
    box.write('in.txt', '1\n2\n');
    box.write('notes.gif', 'mine');
    for (const name of ['in.txt', 'notes.gif', 'plugins']) {
      expect(await box.aoc(`run 2031 1 --part 1 --record ${name}`)).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining(`${name} is not a GIF`),
      });
    }
    expect([box.read('in.txt'), box.read('notes.gif')]).toEqual(['1\n2\n', 'mine']);
    box.write('old.gif', 'GIF89a');
    expect(await box.aoc('run 2031 1 --part 1 --record old.gif')).toMatchObject({ status: 0 });
    expect(box.read('old.gif')).not.toBe('GIF89a');
  });

  test('take none of the day’s time', async () => {
    const slow = `const before = Date.now(); this.screen.show(() => { while (Date.now() < before + 900); return '#'; }); return 1;`;
    box.plugin('2031-01', day({ top, members, part1: slow }));
    expect((await box.json('run 2031 1 --part 1 --show')).results[0].solveNs).toBeLessThan(900e6);
  });
});
