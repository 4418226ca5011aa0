// Each fixture is a workspace as one release wrote it. If a test here fails, mend the code.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT, Sandbox } from './support/sandbox.js';

async function copyOf(fixture: string) {
  const box = new Sandbox();
  await cp(join(ROOT, 'fixtures', fixture), box.root, { recursive: true });
  box.env.XDG_CONFIG_HOME = box.path('config');
  return box;
}

test.each([
  ['level-1', '7a6c15d527b9c3f1f2e8b6a0bc27c34e6e13315a508d0ed084b211c1cb60e6fb'],
  ['level-2', '02f619338283f544d4021f66845ebc7a0563d68bb409848b8486fe5180b94412'],
  ['level-3', '50047f829390a92d12a438cae70ae30fe6c4e83cd34d7061b4f5e5e6c5c74799'],
])('%s is never updated', (fixture, checksum) => {
  const hash = createHash('sha256');
  for (const name of readdirSync(join(ROOT, 'fixtures', fixture), {
    recursive: true,
    encoding: 'utf8',
  }).sort()) {
    const path = join(ROOT, 'fixtures', fixture, name);
    if (statSync(path).isFile() && !name.includes('dist')) hash.update(readFileSync(path));
  }
  expect(hash.digest('hex')).toBe(checksum);
});

test('level-1: its plugin runs, and all that it stored opens', async () => {
  const box = await copyOf('level-1');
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

test('level-2: its plugin runs, and its account and its leaderboard open', async () => {
  const box = await copyOf('level-2');
  Object.assign(box.env, { AOC_SESSION: 'abc123', AOC_CONTACT: 'me@example.com' });
  expect(await box.statuses('run 2020 1 --variant short --example')).toEqual(['correct', 'correct']);
  expect(await box.statuses('run 2020 1 --variant short')).toEqual(['correct', 'solved']);
  expect((await box.aoc('submit 2020 1 --answer 10 --force')).stderr).toContain('since 9 was');
  expect((await box.json('leaderboard 7 --year 2020')).members).toMatchObject([{ name: 'tester' }]);
});

test('level-3: its programs run, with their inputs and their examples', async () => {
  const box = await copyOf('level-3');
  expect(await box.answers('run --all')).toEqual(['3', '5', '12', 'skipped']);
  expect(await box.answers('run 2020 1 --variant shell')).toEqual(['3', 'skipped']);
  expect(await box.statuses('run 2020 1 --example')).toEqual(['correct', 'correct', 'skipped']);
});
