import { renameSync, rmSync } from 'node:fs';
import { day, isRunning, Sandbox, until } from './support/sandbox.js';

const SOURCE = 'plugins/2020-01/src/index.ts';
const IDLE = /Watching for changes/;

let box: Sandbox;
beforeEach(async () => {
  box = await Sandbox.workspace();
  box.write('plugins/2020-01/example.txt', '1\n2\n');
  box.plugin('2020-01', day(), [{ file: 'example.txt', part1: 2 }]);
});

test('it reruns when the source, a library, an example or the input changes, however it is saved', async () => {
  const { next } = box.start('watch 2020 1');
  expect(await next(IDLE)).toMatch(/example 1[^]*✓ 2[^]*01\.txt[^]* 3\n/);

  box.write('draft', day({ top: `import { n } from '../../../lib/n.js';`, part2: 'return n;' }));
  renameSync(box.path('draft'), box.path(SOURCE));
  await next(/Could not resolve/);
  box.write('lib/n.ts', 'export const n = 111;');
  await next(/ 111\n/);
  rmSync(box.path('lib'), { recursive: true });
  box.write('lib/n.ts', 'export const n = 222;');
  await next(/ 222\n/);
  box.write('plugins/2020-01/example.txt', '1\n');
  await next(/✗ 1 +expected 2/);
  box.write('plugins/2020-01/examples.json', '[{ "file": "example.txt", "part1": 1 }]');
  await next(/✓ 1\n/);
  box.write('inputs/2020/01.txt', '0\n'.repeat(333));
  expect(await next(/ 333\n/)).not.toContain('\x1b');
});

test('a failed build shows the error and no answer', async () => {
  const { next } = box.start('watch 2020 1');
  await next(IDLE);
  box.write(SOURCE, day({ part1: 'return (;' }));
  const output = await next(/index\.ts:5:\d+[^]*Watching/);
  expect(output).not.toMatch(/part \d|✓/);
  box.write(SOURCE, day({ part2: 'return 444;' }));
  await next(/ 444\n/);
});

test('a save ends the run in progress, and q ends everything', async () => {
  const looping = day({ part1: 'console.log(`pid ${process.pid}`); for (;;);' });
  box.write(SOURCE, looping);
  const { child, next, ended } = box.start('watch 2020 1 --timeout 0');
  const nextPid = async () => Number(/pid (\d+)/.exec(await next(/pid \d+\n/))![1]);
  const first = await nextPid();
  box.write(SOURCE, day({ part2: 'return 555;' }));
  await next(/ 555\n/);
  await until(() => !isRunning(first));

  box.write(SOURCE, looping);
  const second = await nextPid();
  child.stdin.write('q');
  expect(await ended).toMatchObject({ status: 0 });
  await until(() => !isRunning(second));
});

test('a memo never leaks from the example into the real run, and accepted answers are marked', async () => {
  await box.aoc('accept 2020 1');
  box.write(SOURCE, day({ top: 'let memo;', part1: 'return (memo ??= data.length);', part2: 'return 6;' }));
  const { child, next } = box.start('watch 2020 1');
  expect(await next(IDLE)).toMatch(/✓ 2[^]*✓ 3[^]*✗ 6 +expected 5/);
  child.stdin.write('r');
  expect(await next(IDLE)).toMatch(/✓ 2[^]*✓ 3/);
});

test('it waits for an input that does not exist yet', async () => {
  rmSync(box.path('inputs'), { recursive: true });
  const { next } = box.start('watch 2020 1');
  expect(await next(IDLE)).toContain('the input is missing');
  box.write('inputs/2020/01.txt', '666\n');
  await next(/ 666\n/);
});

test('a failing example holds the input back, and keys choose what runs', async () => {
  const examples = [{ text: '1', part1: 9 }, { text: '1\n2\n3\n4' }];
  box.plugin('2020-01', day({ part1: 'console.log("noise"); return data.length;' }), examples);
  const { child, next } = box.start('watch 2020 1');
  const first = await next(IDLE);
  expect(first).toMatch(/example 1 +✗ 1 +expected 9\nexample 2 +4 +1\n✗ An example fails/);
  expect(first).not.toContain('01.txt');

  const inputsAfter = async (key: string) => {
    child.stdin.write(key);
    return [...new Set((await next(IDLE)).match(/example \d|01\.txt/g))];
  };
  expect(await inputsAfter('i')).toEqual(['01.txt']);
  expect(await inputsAfter('2')).toEqual(['example 2']);
  expect(await inputsAfter('e')).toEqual(['example 1', 'example 2']);
});

test('it follows a file that the day reads, and not one that it writes', async () => {
  box.write('extra.txt', '71');
  const top = `import { appendFileSync, readFileSync } from 'node:fs';`;
  const part2 = `appendFileSync('log', '.'); readFileSync('log'); return readFileSync('extra.txt', 'utf8');`;
  box.write(SOURCE, day({ top, part2 }));
  const { next } = box.start('watch 2020 1');
  await next(/ 71\n[^]*Watching/);
  box.write('extra.txt', '72');
  await next(/ 72\n[^]*Watching/);
  await new Promise((resolve) => setTimeout(resolve, 600));
  expect(box.read('log')).toBe('..');
});

test('it outlives its own folder', async () => {
  const { next } = box.start('watch', 'plugins/2020-01');
  await next(IDLE);
  rmSync(box.path('plugins'), { recursive: true });
  await next(IDLE);
  box.plugin('2020-01', day({ part2: 'return process.cwd().endsWith("2020-01") ? 777 : 0;' }));
  await next(/ 777\n/);
});
