import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, Sandbox } from './support/sandbox.js';

test('no entry of "files" reaches into the days, since npm 12 makes a rule of each match', () => {
  const { files } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(files.filter((entry: string) => /plugins\/|\*\*/.test(entry))).toEqual([]);
});

test('Bun is refused before any day runs', async () => {
  const box = new Sandbox();
  box.write('bun.cjs', 'process.versions.bun = "1.0.0";');
  box.env.NODE_OPTIONS = `--require ${box.path('bun.cjs')}`;
  expect(await box.aoc('run 2023 4 --example')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^adventkit runs on Node, and this is Bun/),
  });
});
