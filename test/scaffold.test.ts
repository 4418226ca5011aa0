import { readdirSync } from 'node:fs';
import { Sandbox } from './support/sandbox.js';

test('a new day runs at once, and shows as not written', async () => {
  const box = await Sandbox.workspace();
  expect(await box.aoc('new 2021 3')).toMatchObject({ status: 0 });
  box.write('inputs/2021/03.txt', 'x');
  expect(await box.aoc('run 2021 3')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/part 1 +– not written\n +part 2 +– not written/),
  });
  expect(await box.aoc('run 2021 3 --example')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('untested'),
  });
  expect(await box.aoc('run 2021 3 --expect 1')).toMatchObject({ status: 1 });
});

test('new overwrites nothing', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2021-03', 'mine');
  box.write('plugins/2021-04/notes.txt', 'mine');
  for (const day of [3, 4]) expect(await box.aoc(`new 2021 ${day}`)).toMatchObject({ status: 1 });
  expect(box.read('plugins/2021-03/src/index.ts')).toBe('mine');
  expect(await box.aoc('new 2021 3 --variant fast')).toMatchObject({ status: 0 });
  expect(readdirSync(box.path('plugins'))).toEqual(['2021-03', '2021-03-fast', '2021-04']);
});

test('new knows the calendar', async () => {
  const box = await Sandbox.workspace();
  for (const words of [
    '2014 1',
    '2024 26',
    '2025 13',
    '2024 0',
    '2024 1 --variant ../x',
    '2024 1 --variant reference',
  ]) {
    expect([words, (await box.aoc(`new ${words}`)).status]).toEqual([words, 2]);
  }
  await box.aoc('new 2025 12');
  expect(box.read('plugins/2025-12/src/index.ts')).not.toContain('part2');
});

test('a workspace’s template goes over the built-in one', async () => {
  const box = await Sandbox.workspace();
  box.write('template/src/index.ts', '// {{year}} {{day}} {{dd}}{{#part2}} two{{/part2}} {{other}}');
  await box.aoc('new 2021 3');
  expect(box.read('plugins/2021-03/src/index.ts')).toBe('// 2021 3 03 two {{other}}');
  expect(box.read('plugins/2021-03/src/index.test.ts')).toContain('testExamples');
});

test('init keeps what is there, and ignores the inputs', async () => {
  const box = new Sandbox();
  expect((await box.aoc('new 2021 3')).stderr).toContain('aoc init');
  box.write('.gitignore', 'mine');
  box.write('README.md', 'mine');
  await box.aoc('init .');
  expect(box.read('.gitignore')).toMatch(/^mine\ninputs\/\n/);
  expect(await box.aoc('init .')).toMatchObject({ status: 0, stdout: expect.stringContaining('Updated') });
  expect(box.read('README.md')).toBe('mine');
  expect(await box.aoc('init inner')).toMatchObject({ status: 1 });
});
