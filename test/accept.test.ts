import { mkdirSync, utimesSync } from 'node:fs';
import { day, Sandbox } from './support/sandbox.js';

const LEDGER = 'inputs/2020/01.answers.json';

let box: Sandbox;
beforeEach(async () => {
  box = await Sandbox.workspace();
  box.plugin('2020-01', day({ members: 'static params = { size: 1 };' }));
  expect(await box.aoc('accept 2020 1')).toMatchObject({ status: 0 });
});

test('accepted answers judge later runs, and only --force replaces one', async () => {
  expect(await box.statuses('run --all')).toEqual(['correct', 'correct']);
  box.plugin('2020-01', day({ part1: 'return 4;' }));
  expect(await box.json('run --all')).toMatchObject({
    status: 1,
    results: [{ status: 'wrong', expected: '3' }, { status: 'correct' }],
  });
  expect(await box.aoc('accept 2020 1')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect(await box.statuses('run 2020 1')).toEqual(['wrong', 'correct']);
  await box.aoc('accept 2020 1 --force');
  expect(await box.statuses('run 2020 1')).toEqual(['correct', 'correct']);
});

test('answers belong to the normalised input and explicit parameters, not to a path or a variant', async () => {
  box.write('same.txt', '\ufeff5\r\n6\r\n7\r\n\r\n');
  expect(await box.statuses('run 2020 1 --input same.txt')).toEqual(['correct', 'correct']);
  expect(await box.statuses('run 2020 1 --param size=2')).toEqual(['solved', 'solved']);
  box.plugin('2020-01-other');
  expect(await box.statuses('run 2020 1 --variant other')).toEqual(['correct', 'correct']);
  box.write('inputs/2020/01.txt', '1\n');
  expect(await box.statuses('run 2020 1')).toEqual(['solved', 'solved']);
});

test('list shows the stars as a calendar', async () => {
  expect((await box.aoc('list 2020')).stdout).toMatch(/2020 +★···· ····· ····· ····· ····· +2\/50/);
});

test.each([
  ['{ "format": 1, "answ', 'damaged'],
  ['{ "format": 1, "answers": 3 }', 'damaged'],
  ['{ "format": 2 }', 'newer'],
])('the stored file %s is reported and left as it is', async (content, cause) => {
  box.write(LEDGER, content);
  for (const command of ['run 2020 1', 'accept 2020 1 --force', 'list']) {
    expect(await box.aoc(command)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  }
  expect(box.read(LEDGER)).toBe(content);
});

test('commands at once lose no answer', async () => {
  const runs = [2, 3, 4, 5, 6, 7].map((size) => box.aoc(`accept 2020 1 --param size=${size}`));
  expect((await Promise.all(runs)).map(({ status }) => status)).toEqual([0, 0, 0, 0, 0, 0]);
  expect(JSON.parse(box.read(LEDGER)).answers).toHaveLength(14);
});

test('a kill during a write loses no answer, and blocks no later command', async () => {
  const before = box.read(LEDGER);
  box.write(
    'kill.cjs',
    `const fs = require('node:fs'), { writeSync } = fs;
    fs.writeSync = (fd, data, ...rest) => {
      if (!String(data).includes('"format"')) return writeSync(fd, data, ...rest);
      writeSync(fd, String(data).slice(0, 20));
      process.kill(process.pid, 'SIGKILL');
    };`,
  );
  box.env.NODE_OPTIONS = '--require ./kill.cjs';
  expect(await box.aoc('accept 2020 1 --param size=2')).toMatchObject({ status: null });
  delete box.env.NODE_OPTIONS;
  expect(box.read(LEDGER)).toBe(before);
  expect(await box.aoc('accept 2020 1 --param size=2')).toMatchObject({ status: 0 });
  expect(JSON.parse(box.read(LEDGER)).answers).toHaveLength(4);
});

test('a lock that is dated in the future is taken over too', async () => {
  mkdirSync(box.path(`${LEDGER}.lock`));
  utimesSync(box.path(`${LEDGER}.lock`), new Date('2999-01-01'), new Date('2999-01-01'));
  expect(await box.aoc('accept 2020 1 --param size=2')).toMatchObject({ status: 0 });
});

test('--force=yes means yes, and --force=no means no', async () => {
  box.plugin('2020-01', day({ part1: 'return 4;' }));
  expect(await box.aoc('accept 2020 1 --force=no')).toMatchObject({ status: 1 });
  expect(await box.aoc('accept 2020 1 --force=yes')).toMatchObject({ status: 0 });
});
