// What depends most on Node's own insides. CI runs this file on every version of Node that adventkit supports.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { file, repository, SAY, SOLVES } from './support/repository.js';
import { ROOT, Sandbox } from './support/sandbox.js';

/** Gives a function that counts the Node processes which have started since. */
function countProcesses(box: Sandbox) {
  const log = JSON.stringify(box.path('../started'));
  box.write(
    '../count.cjs',
    `if (require('node:worker_threads').isMainThread) require('node:fs').appendFileSync(${log}, '.');`,
  );
  box.env.NODE_OPTIONS = `--require ${JSON.stringify(box.path('../count.cjs'))}`;
  return () => box.read('../started').length;
}

test('one solver process solves the examples of every shipped day, and its code is cached', async () => {
  const box = new Sandbox();
  await box.aoc('build --all');
  const started = countProcesses(box);
  expect(await box.aoc('run --all --example --jobs 1')).toMatchObject({ status: 0 });
  // The CLI, and the solver.
  expect(started()).toBe(2);
  const caches = readdirSync(join(ROOT, 'dist')).filter((name) => name.endsWith(`${process.version}.cache`));
  expect(new Set(caches.map((name) => name.split('-')[0]))).toEqual(new Set(['cli', 'solver']));
});

test('in a new workspace a day is made and run, and keeps nothing in Node’s globals between its parts', async () => {
  const box = await Sandbox.workspace();
  expect(await box.aoc('new 2031 1 --short')).toMatchObject({ status: 0 });
  box.write('inputs/2031/01.txt', '1\n');
  const count = '() => (FormData.calls = (FormData.calls ?? 0) + 1)';
  box.write(
    'plugins/2031-01/src/index.ts',
    `import { solution } from '@adventkit/core'; export default solution({ part1: ${count}, part2: ${count} });`,
  );
  expect(await box.answers('run 2031 1')).toEqual(['1', '1']);
});

test('compare finds the mistake of a program in TypeScript', async () => {
  const box = repository();
  box.write(
    'day1.ts',
    SOLVES['2019-01'](file('process.argv[2] as string')).replace('fuel(mass) > 0', 'mass > 0') + SAY,
  );
  expect(await box.json('compare 2019 1 day1.ts')).toMatchObject({
    status: 1,
    witness: expect.stringMatching(/^[\d\n]{1,40}$/),
  });
});
