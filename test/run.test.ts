import { existsSync, readFileSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { day, ROOT, Sandbox } from './support/sandbox.js';

const CARDS = 'Card 1: 5 17 | 17  5\nCard 2: 8 12 | 12 70\nCard 3: 1  2 |  4  5\n';

describe('with no workspace', () => {
  test('the shipped days solve their examples, and say how to run an input', async () => {
    const { status, stdout, stderr } = await new Sandbox().aoc('run --all --example');
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^2024 +(★{5} +){5}50\/50$/m);
    expect(stdout.split('\n').length).toBeLessThan(24);
    expect(stdout).toContain('--input FILE');
  });

  test('a year’s examples are a table', async () => {
    const { stdout } = await new Sandbox().aoc('run 2023 --example');
    expect(stdout).toMatch(/2023\/4 +Scratchcards +example 1 +✓ 6 +✓ 13/);
    expect(stdout).toMatch(/^Total .*\d+ [µm]?s$/m);
  });

  test.each(['2023 4', '2023 04', '2023/4', '2023-04'])('"%s" selects a day', async (words) => {
    const { stdout } = await new Sandbox().aoc(`run ${words} --input -`, { stdin: CARDS });
    expect(stdout).toMatch(/Scratchcards\n.*\n +parse .*s\n +part 1 .*s +3\n +part 2 .*s +7\n$/);
  });

  test('bad input is shown once, at its place', async () => {
    const box = new Sandbox();
    box.write('in.txt', '\nCard 1: 1 2 | 3 4\nCard 2: 1 2x 3 | 4 5\n');
    const { status, stderr } = await box.aoc('run 2023 4 --input in.txt');
    expect(status).toBe(1);
    expect(stderr).toBe(
      '    in.txt:3:11  expected a number, found "2x"\n      Card 2: 1 2x 3 | 4 5\n                ^\n',
    );
  });

  test('a missing input fails one day, and skips one of many', async () => {
    const box = new Sandbox();
    expect(await box.json('run 2023 4')).toMatchObject({
      status: 1,
      results: [{ status: 'error' }, { status: 'error' }],
    });
    expect(await box.aoc('run 2023')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('no input'),
    });
  });

  test('input past the limit is refused, from a file and from an endless pipe', async () => {
    const box = new Sandbox();
    box.write('big.txt', '');
    truncateSync(box.path('big.txt'), 64 * 2 ** 20 + 1);
    expect((await box.aoc('run 2023 4 --input big.txt')).stderr).toContain('64 MiB');

    const { child, ended } = box.start('run 2023 4 --input -');
    const feed = () => child.stdin.write(Buffer.alloc(2 ** 20, 'x'), (error) => error || feed());
    feed();
    expect(await ended).toMatchObject({ status: 1, stderr: expect.stringContaining('64 MiB') });
  });

  test('--expect judges, and --part and --param apply', async () => {
    const box = new Sandbox();
    box.write('in.txt', 'Game 3: 2 teal');
    const run = (...more: string[]) =>
      box.aoc(['run', '2023/2', '--input', 'in.txt', '--param', 'bag=2 teal', ...more]);
    expect(await run('--expect', '3', '--expect', '2')).toMatchObject({ status: 0 });
    expect(await run('--part', '2', '--expect', '-3')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/✗ 2 +expected -3/),
    });
    expect((await run('--param', 'sack=1')).stderr).toContain('unknown parameter "sack". This day has bag');
  });

  test.each([
    'run',
    'run 2014 1',
    'run 2025 13',
    'run 2023 x',
    'run 2023 4 --part 3',
    'run 2024 25 --part 2',
    'run 2023 4 --timeout -1',
    'run 2023 4 --input',
    'run 2023 4 --input a --input b',
    'run 2023 4 --param width',
    'run 2023 --input a',
    'run --all --jobs 0',
    'run 2023 4 --nonsense',
    'list --plugins nowhere',
    'rnu',
    'accept 2024 25 --part 2',
    'bench 2024 25 --part 2',
    'submit 2020 1 --no-answer',
    'run 2023 4 --no-expect',
    'submit 2020 1 --force=maybe',
    'run 2023 4 --example=0',
    'run 2023 4 --example --input a',
    'run --all --example 2',
  ])('"%s" is a wrong command line', async (command) => {
    const { status, error } = await new Sandbox().json(command);
    expect([status, typeof error.message]).toEqual([2, 'string']);
  });

  test('generate is seeded and scales', async () => {
    const box = new Sandbox();
    const text = async (flags: string) => (await box.aoc(`generate 2023 2 ${flags}`)).stdout;
    expect(await text('--seed 5')).toBe(await text('--seed 5'));
    expect(await text('--seed 5')).not.toBe(await text('--seed 6'));
    expect((await text('--scale 2')).split('\n')).toHaveLength(201);
    expect((await box.aoc('generate 2024 17')).stderr).toContain('no generator');
  });

  test('completion offers commands and flags', async () => {
    const box = new Sandbox();
    expect((await box.aoc('completion')).stdout).toContain('--get-yargs-completions');
    expect((await box.aoc('--get-yargs-completions aoc wa')).stdout).toContain('watch');
    expect((await box.aoc('--get-yargs-completions aoc run --')).stdout).toContain('--timeout');
  });
});

describe('plugins', () => {
  test('listing imports none', async () => {
    const box = await Sandbox.workspace();
    box.plugin('2020-01', day({ top: `require('node:fs').writeFileSync('loaded', '');` }));
    expect((await box.json('list 2020 1')).plugins).toMatchObject([
      { year: 2020, day: 1, title: 'Test' },
      { variant: 'reference' },
    ]);
    expect(existsSync(box.path('loaded'))).toBe(false);
    await box.aoc('run 2020 1');
    expect(existsSync(box.path('loaded'))).toBe(true);
  });

  test('a broken one is reported by folder and cause, and the others run', async () => {
    const box = await Sandbox.workspace();
    for (const dd of ['01', '02', '03', '07']) box.plugin(`2020-${dd}`);
    box.write('plugins/2020-02/package.json', '{ "aoc": ');
    box.write('plugins/2020-03/package.json', JSON.stringify({ aoc: { api: 2 } }));
    box.plugin('2020-04', day({ part1: 'return (;' }));
    box.plugin('2020-05', day({ top: 'throw new Error("at load");' }));
    box.plugin('2020-06', 'export const nothing = 1;');
    await cp(box.path('plugins/2020-01'), box.path('plugins/0-copy'), { recursive: true });

    const { status, stdout, stderr } = await box.aoc('run --all');
    expect(status).toBe(1);
    for (const label of ['2020/1', '2020/7']) expect(stdout).toMatch(new RegExp(`${label} +Test +3 +5 `));
    expect(stderr).toMatch(/2020-02 is broken: .*not valid JSON/);
    expect(stderr).toMatch(/2020-03 is broken: it needs plugin api 2/);
    expect(stderr).toMatch(/2020-04 does not compile\n.*index\.ts:5:\d+/);
    expect(stderr).toMatch(/2020-05 failed: Error: at load/);
    expect(stderr).toMatch(/2020-06 failed: .*export default class/);
    expect(stderr).toMatch(/0-copy is broken: duplicate key/);
    expect((await box.json('list')).broken).toHaveLength(3);
  });

  test('a build is never stale, whatever the file times say', async () => {
    const box = await Sandbox.workspace();
    box.write('lib/size/index.ts', 'export const size = 1;');
    box.plugin('2020-01', day({ top: `import { size } from '../../../lib/size';`, part1: 'return size;' }));
    const part1 = async () => (await box.answers('run 2020 1'))[0];
    expect(await part1()).toBe('1');

    const { atime, mtime } = statSync(box.path('lib/size/index.ts'));
    box.write('lib/size/index.ts', 'export const size = 2;');
    utimesSync(box.path('lib/size/index.ts'), atime, mtime);
    expect(await part1()).toBe('2');
    box.write('lib/size.ts', 'export const size = 3;');
    expect(await part1()).toBe('3');
    box.write('plugins/2020-01/dist/index.cjs', 'cut short');
    expect(await part1()).toBe('3');
    box.write('lib/size.ts', 'export const size = ;');
    expect(await part1()).toBe('error');
  });

  test('a plugin builds alone in its folder, and a named day with its variants', async () => {
    const box = await Sandbox.workspace();
    box.plugin('2020-01');
    box.plugin('2020-01-broken', day({ part1: 'return (;' }));
    expect(await box.aoc('build', { cwd: 'plugins/2020-01' })).toMatchObject({
      status: 0,
      output: '1 plugin built\n',
    });
    expect(await box.aoc('build 2020 1')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('2020-01-broken does not compile'),
    });
  });

  test('a package finds the files beside it, and the shipped libraries need no install', async () => {
    const box = await Sandbox.workspace();
    box.write(
      'node_modules/data/index.js',
      `exports.n = require('fs').readFileSync(__dirname + '/n.txt', 'utf8');`,
    );
    box.write('node_modules/data/n.txt', '41');
    box.write('node_modules/data/package.json', '{}');
    const top = `import { n } from 'data'; import { DIRECTIONS } from '@adventkit/grid';`;
    box.plugin('2020-01', day({ top, part1: 'return n;', part2: 'return DIRECTIONS.length;' }));
    expect(await box.answers('run 2020 1')).toEqual(['41', '4']);
  });

  test('in a workspace a shipped day runs only when named', async () => {
    const box = await Sandbox.workspace();
    box.write('inputs/2023/04.txt', CARDS);
    expect(await box.aoc('run 2023 4')).toMatchObject({ status: 1, stdout: '' });
    expect(await box.answers('run 2023 4 --variant reference')).toEqual(['3', '7']);
    expect((await box.json('list 2023 4')).plugins).toMatchObject([{ variant: 'reference' }]);
  });

  test('commands work from a plugin’s folder, and --plugins adds a folder', async () => {
    const box = await Sandbox.workspace();
    box.plugin('2020-01');
    expect((await box.aoc('run', { cwd: 'plugins/2020-01/src' })).stdout).toMatch(/part 1 .* 3\n/);
    const other = new Sandbox();
    other.write('inputs/2020/01.txt', '9');
    expect(await other.answers(`run 2020 1 --plugins ${box.path('plugins')}`)).toEqual(['1', '9']);
  });

  test('--jobs keeps the order', async () => {
    const box = await Sandbox.workspace();
    box.plugin('2020-01', day({ part1: 'return new Promise((done) => setTimeout(done, 300, "slow"));' }));
    box.plugin('2020-02');
    expect(await box.answers('run 2020 --jobs 2')).toEqual(['slow', '5', '3', '5']);
  });

  test('control characters reach the terminal as text, and JSON intact', async () => {
    const box = await Sandbox.workspace();
    box.plugin(
      '2020-01',
      day({
        part1: String.raw`console.log('\x1b[2J'); return 'a\x9b\x07';`,
        part2: String.raw`throw new Error('\x1b]0;');`,
      }),
    );
    const { stdout, stderr } = await box.aoc('run 2020 1');
    expect(
      [...(stdout + stderr)].filter((character) => /\p{Cc}/u.test(character) && character !== '\n'),
    ).toEqual([]);
    expect(stderr).toContain('\\u001b[2J');
    expect(await box.answers('run 2020 1')).toEqual(['a\x9b\x07', 'error']);
  });

  test('a picture’s letters are the answer, and the picture is beside them', async () => {
    const box = new Sandbox();
    box.write('in.txt', readFileSync(join(ROOT, 'plugins/2019-11/examples/hi.txt')));
    expect((await box.aoc('run 2019 11 --input in.txt --part 2')).stdout).toMatch(/ HI\n +#\.\.#\.\.###\n/);
  });
});

test('outside a workspace, run says whose code it ran', async () => {
  expect((await new Sandbox().aoc('run 2023 4 --example')).stdout).toContain('adventkit’s own solution');
});

test('a year’s table counts the time that it waited for a day that timed out', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2031-01', day({ part1: 'for (;;);' }));
  expect((await box.aoc('run 2031 --part 1 --timeout 0.5')).stdout).toMatch(
    /timeout +over 500 ms\nTotal +over 500 ms/,
  );
});
