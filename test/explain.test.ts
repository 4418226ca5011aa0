import { existsSync } from 'node:fs';
import { day, Sandbox } from './support/sandbox.js';

const working = (parts: string) => `
import { working } from '@adventkit/core';
import Day from './index.js';
export default working(Day, { ${parts} });`;

const COUNTING = working(`part1(data, show) {
  show.limit(data.length, 100, 'numbers');
  data.forEach((number, index) => show.row({ number, count: index + 1 }));
  return data.length;
}`);

describe('a shipped day', () => {
  test('is explained on its examples, and never on the stored input', async () => {
    const box = new Sandbox();
    box.write('inputs/2023/07.txt', 'AAAAA 999\n');
    const { stdout, status } = await box.aoc('explain 2023 7');
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /example 1\n {2}32T3K 765[^]*2 {2}KTJJT {2}two pair +220 +440[^]*part 1: 6440[^]*part 2: 5905/,
    );
    expect(stdout).not.toMatch(/AAAAA|[\ufdd0-\ufdef]/);
  });

  test('gives its steps as strings', async () => {
    const box = new Sandbox();
    box.write('small.txt', '22222 7\nJJJJJ 3\nJ2345 10\n');
    const table = [
      'rank  hand   counts as       bid  wins',
      '   1  J2345  one pair         10    10',
      '   2  JJJJJ  five of a kind    3     6',
      '   3  22222  five of a kind    7    21',
    ];
    expect(await box.json('explain 2023 7 --input small.txt --part 2')).toMatchObject({
      status: 0,
      results: [{ part: 2, answer: '37', steps: [table.join('\n')] }],
    });
  });

  test('draws small maps side by side', async () => {
    const { stdout } = await new Sandbox().aoc('explain 2024 6 --input - --part 1', { stdin: '#..\n^..\n' });
    expect(stdout).toContain('  Her route   Visited\n  #..         #..\n  ^>>         XXX\n');
  });

  test('refuses bad input at its place, and flags that clash', async () => {
    const box = new Sandbox();
    box.write('bad.txt', '22222 7\n2222X 3\n');
    const { results, status } = await box.json('explain 2023 7 --input bad.txt --part 1');
    expect([status, results[0].error]).toMatchObject([1, { file: 'bad.txt', line: 2 }]);
    expect(await box.aoc('explain 2023 7 --input bad.txt --example 1')).toMatchObject({ status: 2 });
    expect((await box.aoc('explain 2023 7 --example 9')).stderr).toMatch(/there is no example 9/);
  });
});

describe('a day of one’s own', () => {
  let box: Sandbox;
  const explain = (flags = '') => box.aoc(`explain 2020 1 --variant default${flags}`);
  beforeEach(async () => {
    box = await Sandbox.workspace();
    box.plugin('2020-01', day(), [{ text: '4\n9', part1: 2 }]);
  });

  test('has a working in a bundle that only explain and build make', async () => {
    expect((await explain()).stderr).toMatch(/has no working.*src\/explain\.ts/);
    box.write('plugins/2020-01/src/explain.ts', COUNTING);
    await box.aoc('run 2020 1');
    expect(existsSync(box.path('plugins/2020-01/dist/working.cjs'))).toBe(false);
    await box.aoc('build 2020 1');
    expect(box.read('plugins/2020-01/dist/working.cjs')).toContain('show.row');
    expect(box.read('plugins/2020-01/dist/index.cjs')).not.toContain('show.row');
    expect(await explain()).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/ 9 +2\n {2}part 1: 2/),
    });
  });

  test('a long table is cut, and too large an input is declined', async () => {
    box.write('plugins/2020-01/src/explain.ts', COUNTING);
    const numbers = (length: number) => Array.from({ length }, (_, index) => index).join('\n');
    box.write('long.txt', numbers(100));
    box.write('longer.txt', numbers(101));
    expect((await explain(' --input long.txt')).stdout).toMatch(
      / 17 +18\n {2}… 74 rows left out\n +92 +93\n/,
    );
    expect(await explain(' --input longer.txt --part 1')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/too large for the working: it has 101 numbers/),
    });
  });

  test.each([
    ['disagrees', 'part1: () => 3', /the working gives 3 and the day gives 2/],
    ['throws', 'part1: () => null.x', /the working failed: TypeError[^]*explain\.ts:4/],
    ['hangs', 'part1() { for (;;); }', /gave no answer within 3 s/],
    ['does not compile', 'part1: (', /explain\.ts:4/],
  ])('a working that %s is reported, and the day still runs', async (_, parts, message) => {
    box.write('plugins/2020-01/src/explain.ts', working(parts));
    expect(await explain(' --timeout 3')).toMatchObject({
      status: 1,
      output: expect.stringMatching(message),
    });
    expect(await box.answers('run 2020 1')).toEqual(['3', '5']);
  });
});
