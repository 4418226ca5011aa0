// fixtures/level-1 is a workspace as the first release wrote it. If a test here fails, mend the code.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, Sandbox } from './support/sandbox.js';

const FIXTURE = join(ROOT, 'fixtures', 'level-1');

test('the fixture is never updated', () => {
  const hash = createHash('sha256');
  for (const name of readdirSync(FIXTURE, { recursive: true, encoding: 'utf8' }).sort()) {
    const path = join(FIXTURE, name);
    if (statSync(path).isFile() && !name.includes('dist')) hash.update(readFileSync(path));
  }
  expect(hash.digest('hex')).toBe('7a6c15d527b9c3f1f2e8b6a0bc27c34e6e13315a508d0ed084b211c1cb60e6fb');
});

test('its plugin runs, and all that it stored opens', async () => {
  const box = new Sandbox();
  cpSync(FIXTURE, box.root, { recursive: true });
  box.env.XDG_CONFIG_HOME = box.path('config');

  expect(await box.statuses('run --all --example')).toEqual(['correct', 'correct', 'correct']);
  expect(await box.statuses('run --all')).toEqual(['correct', 'correct']);
  expect(await box.statuses('run 2015 2 --param factor=2')).toEqual(['correct', 'solved']);
  expect((await box.json('list 2015 2')).plugins.slice(0, 1)).toMatchObject([
    { title: 'Sled Weights', stars: 2 },
  ]);
  expect((await box.aoc('generate 2015 2 --seed 7')).stdout).toBe('Sled 1: 138 1 3 2\n\n#\n');
  expect((await box.aoc('read 2015 2')).stdout).toContain('Counting Sleds');

  box.env.AOC_SESSION = 'abc123';
  expect((await box.aoc('submit 2015 2 --part 1 --answer 501 --force')).stderr).toContain('since 500 was');
});
