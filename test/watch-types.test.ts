import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { isRunning, ROOT, Sandbox, until } from './support/sandbox.js';

const SOURCE = 'plugins/2020-01/src/index.ts';
const source = (part1) => `import { solution } from '@adventkit/core';
export default solution({ parse: (input) => input.ints(), part1: (numbers) => ${part1} });`;

let box: Sandbox;
beforeEach(async () => {
  box = await Sandbox.workspace();
  await box.aoc('new 2020 1');
  box.write('inputs/2020/01.txt', '5\n6\n7\n');
  box.write(SOURCE, source('numbers.size ?? 111'));
});

test('type errors show below the answers', async () => {
  mkdirSync(box.path('node_modules/@types'), { recursive: true });
  symlinkSync(box.path('.adventkit'), box.path('node_modules/@adventkit'), 'junction');
  for (const name of ['typescript', '@types/node', '@types/jest']) {
    const installed = realpathSync(`${ROOT}/node_modules/${name}`);
    symlinkSync(installed, box.path(`node_modules/${name}`), 'junction');
  }
  const { next, child } = box.start('watch 2020 1');
  child.stdin.write('i');
  expect(await next(/\^\n/)).toMatch(
    / 111\n[^]*1 type error\n.*index\.ts:2:87 {2}Property 'size' does not exist.*\n.*numbers\.size/,
  );
});

test('a compiler that never ends delays no answer, and a save or q ends it', async () => {
  box.write(
    'node_modules/typescript/bin/tsc',
    `require('fs').appendFileSync(${JSON.stringify(box.path('pids'))}, process.pid + ' '); setTimeout(() => {}, 60000);`,
  );
  box.write('pids', '');
  box.write('plugins/2020-01/examples.json', '[]');
  const pidOf = async (index) => {
    await until(() => box.read('pids').split(' ')[index]);
    return Number(box.read('pids').split(' ')[index]);
  };
  const { next, child, ended } = box.start('watch 2020 1');
  await next(/ 111\n/);
  const first = await pidOf(0);
  box.write(SOURCE, source('222'));
  await next(/ 222\n/);
  await until(() => !isRunning(first));
  const second = await pidOf(1);
  child.stdin.write('q');
  expect(await ended).toMatchObject({ status: 0 });
  await until(() => !isRunning(second));
});
