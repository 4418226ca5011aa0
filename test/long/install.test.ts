// These install from the package registry, as a user would, and so take a while.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { oldRepository } from '../support/old-repository.js';
import { ROOT, Sandbox } from '../support/sandbox.js';

jest.setTimeout(600_000);

/** The environment outside any package script, with no pnpm unless that lies beside npm. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(p?npm_|PNPM_|NODE_PATH|JEST_)/.test(name)),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !existsSync(join(folder, 'pnpm')) || existsSync(join(folder, 'npm')))
    .join(delimiter),
};

/** npm 12 packs and installs by new rules. It does not run on Node 20. */
const NEWEST_NPM = process.version.startsWith('v20.') ? 'npm' : 'npx -y npm@12';

function sh(command: string, cwd: string) {
  try {
    return execSync(`${command} 2>&1`, { cwd, env, encoding: 'utf8' });
  } catch (error) {
    throw new Error(`${command} failed:\n${(error as { stdout: string }).stdout}`, { cause: error });
  }
}

/** A repository with this working tree's files, and nothing built or installed. */
async function copyOfCheckout(box: Sandbox) {
  const copy = join(box.base, 'checkout');
  const isKept = (path: string) => !/[\\/](node_modules|dist|inputs|\.git)$/.test(path);
  await cp(ROOT, copy, { recursive: true, filter: (path) => path === ROOT || isKept(path) });
  sh(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm copy',
    copy,
  );
  return copy;
}

async function solvesDays(box: Sandbox, npm: string, spec: string) {
  const prefix = join(box.base, 'prefix');
  mkdirSync(prefix);
  sh(`${npm} install --global --prefix "${prefix}" ${spec}`, box.base);
  box.bin = join(prefix, 'bin', 'aoc');
  expect(await box.aoc('run --all --example')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^2024 +(★{5} +){5}50\/50$/m),
  });

  const notices = readFileSync(join(prefix, 'lib/node_modules/adventkit/dist/LICENSES.txt'), 'utf8');
  for (const library of ['yargs', 'parse5', 'flatqueue', 'undici'])
    expect(notices).toContain(`== ${library} `);

  const installed = readdirSync(join(prefix, 'lib/node_modules/adventkit/plugins'), {
    recursive: true,
    encoding: 'utf8',
  });
  expect(installed.filter((path) => /\.test\.ts$|node_modules|tsconfig/.test(path))).toEqual([]);

  await box.aoc('init .');
  expect(box.read('.adventkit/core/LICENSES.txt')).toMatch(/== reflect-metadata .* ==[^=]*Apache License/);
  await box.aoc('new 2021 1');
  const source = 'plugins/2021-01/src/index.ts';
  box.write(
    source,
    `import { count } from '@adventkit/lib/collections';\n${box.read(source).replace('return todo();', 'return count(_data, () => true);')}`,
  );
  box.write('plugins/2021-01/examples/1.txt', 'a\nb\n');
  box.write('plugins/2021-01/examples.json', '[{ "file": "examples/1.txt", "part1": 2 }]');
  box.write('inputs/2021/01.txt', 'a\nb\nc\n');
  expect(await box.answers('run 2021 1')).toEqual(['3', 'skipped']);
}

test('from npm pack’s tarball: init, new, edit, run, and after one install types and jest', async () => {
  const box = new Sandbox();
  const copy = await copyOfCheckout(box);
  sh(`${NEWEST_NPM} pack`, copy);
  const day = join(copy, 'plugins/2023-04/src/index.ts');
  writeFileSync(day, 'export default (;');
  expect(() => sh('npm pack', copy)).toThrow(/2023-04 does not compile[^]*Nothing was packed/);
  await solvesDays(
    box,
    'npm',
    `"${join(
      copy,
      readdirSync(copy).find((name) => name.endsWith('.tgz'))!,
    )}"`,
  );

  await box.aoc('new 2021 2');
  sh('npm install', box.root);
  expect(sh('npx tsc --skipLibCheck false --types node,jest --listFiles', box.root)).toContain(
    '.adventkit/core/input/input.d.ts',
  );
  expect(sh('npm test -- 2021-01', box.root)).toMatch(
    /Test Suites: 1 passed, 1 total\nTests: +2 passed, 2 total/,
  );
  expect(sh('npm test -- 2021-02', box.root)).toMatch(/Tests: +1 todo, 1 total/);
  for (const command of ['npm test', 'npx jest'])
    expect(sh(command, box.path('plugins/2021-01'))).toContain('2 passed, 2 total');
  expect(await box.aoc('test', { cwd: 'plugins/2021-01/src' })).toMatchObject({
    status: 0,
    output: expect.stringContaining('2 passed, 2 total'),
  });
  box.write('plugins/2021-01/examples/1.txt', 'a\n');
  expect(await box.aoc('test 2021 1')).toMatchObject({ status: 1 });
  expect(() => sh('npm test -- 2021-01', box.root)).toThrow(/Expected: "2"\s+Received: "1"/);
});

test('an old repository works under aoc, jest and tsc alike', async () => {
  const box = await oldRepository();
  await box.aoc(['import', 'src/{year}/day{day}.ts', '--inputs', 'data/{year}/{day}.txt']);
  box.write('plugins/2024-01/examples/1.txt', '1   3\n4   1\n');
  await box.aoc('accept 2024 1 --example 1');
  sh('npm install', box.root);
  expect(await box.aoc('test 2024 1')).toMatchObject({
    status: 0,
    output: expect.stringContaining('3 passed, 3 total'),
  });
  expect(sh('npx tsc -p plugins/2024-01 --listFiles', box.root)).toContain('src/tools.ts');
});

test('a repository with TypeScript 4.9 and no tsconfig runs its tests', async () => {
  const box = new Sandbox();
  box.write('package.json', '{ "devDependencies": { "typescript": "4.9.5" } }');
  await box.aoc('init .');
  await box.aoc('new 2021 1');
  sh('npm install', box.root);
  expect(await box.aoc('test 2021 1')).toMatchObject({
    status: 0,
    output: expect.stringContaining('1 todo'),
  });
});

test('a folder of scripts with no package.json runs its plugins’ tests', async () => {
  const box = new Sandbox();
  box.write('day1.js', 'require("node:fs");');
  await box.aoc('init .');
  await box.aoc('new 2021 1');
  sh('npm install', box.root);
  expect(sh('npm test', box.root)).toContain('1 todo');
});

test('a workspace of the first release is brought up to date', async () => {
  const box = new Sandbox();
  await cp(join(ROOT, 'fixtures', 'level-1'), box.root, { recursive: true });
  await box.aoc('init .');
  sh('npm install', box.root);
  await box.aoc('init .');
  expect(await box.aoc('test 2015 2')).toMatchObject({ status: 0 });
  expect(sh('npm test', box.path('plugins/2015-02'))).toContain('Test Suites: 1 passed');
});

test('from a git URL', async () => {
  const box = new Sandbox();
  const url = pathToFileURL(await copyOfCheckout(box));
  await solvesDays(box, NEWEST_NPM, `--install-links --allow-git=root "git+${url}"`);
});

test('a day made in the repository passes lint, types, formatting and jest with no install', async () => {
  const box = new Sandbox();
  box.root = await copyOfCheckout(box);
  for (const folder of ['.', 'packages/core'])
    symlinkSync(join(ROOT, folder, 'node_modules'), box.path(`${folder}/node_modules`));
  await box.aoc('new 2031 1');
  expect(sh('git status --porcelain -- . ":!*node_modules"', box.root)).toBe('?? plugins/2031-01/\n');
  const checks =
    'npx eslint plugins/2031-01 && npx tsc -p plugins/2031-01 && npx prettier --check plugins/2031-01';
  expect(sh(`${checks} && npx jest plugins/2031-01`, box.root)).toContain('1 todo');
});
