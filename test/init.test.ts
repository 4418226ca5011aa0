import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, Sandbox } from './support/sandbox.js';

const { devDependencies: VERSIONS } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const TOOLS = Object.fromEntries(
  ['@types/jest', '@types/node', 'jest', 'ts-jest', 'typescript'].map((name) => [name, VERSIONS[name]]),
);

const latin1 = (text: string) => Buffer.from(text, 'latin1');
const node = (script: string) => execFileSync(process.execPath, [script], { encoding: 'utf8' });

test('a new workspace has the versions that adventkit is tested with, and so has one with empty versions', async () => {
  const box = await Sandbox.workspace();
  expect(JSON.parse(box.read('package.json'))).toMatchObject({ type: 'module', devDependencies: TOOLS });
  const devDependencies = { typescript: '', jest: '^29' };
  box.write('package.json', JSON.stringify({ adventkit: { workspace: 1 }, devDependencies }));
  await box.aoc('init .');
  expect(JSON.parse(box.read('package.json')).devDependencies).toEqual({ ...TOOLS, jest: '^29' });
});

test('scripts with no package.json still run, and keep their ways', async () => {
  const box = new Sandbox();
  box.write('2020/day1.js', 'console.log(typeof require);');
  await box.aoc('init .');
  expect(node(box.path('2020/day1.js'))).toBe('function\n');
  for (const name of ['.editorconfig', '.gitattributes', 'jest.config.js'])
    expect([name, existsSync(box.path(name))]).toEqual([name, false]);
});

test('scripts that a package.json further up makes ES modules stay so', async () => {
  const box = new Sandbox();
  box.write('package.json', '{ "type": "module" }');
  box.write('aoc/day1.js', 'console.log(typeof require);');
  await box.aoc('init aoc');
  expect(node(box.path('aoc/day1.js'))).toBe('undefined\n');
});

test('what .gitignore and package.json hold stays byte for byte', async () => {
  const box = new Sandbox();
  const fields = ['"id": 12345678901234567890', '"by": "Jos\xe9 \\u00e9\\/"', '"2": 1.0', '"1": [1,2]'];
  const head = `\xef\xbb\xbf{\r\n${fields.map((field) => `    ${field},\r\n`).join('')}    "name": "old"`;
  box.write('package.json', latin1(`${head}\r\n}`));
  box.write('.gitignore', latin1('caf\xe9/\r\ndist/'));
  expect(await box.aoc('init .')).toMatchObject({ status: 0 });
  const manifest = readFileSync(box.path('package.json'), 'latin1');
  expect(manifest).toContain(`${head},\r\n    "adventkit": {\r\n        "workspace": 1\r\n    },\r\n`);
  expect(readFileSync(box.path('.gitignore'), 'latin1')).toBe(
    'caf\xe9/\r\ndist/\r\ninputs/\r\nnode_modules/\r\n*.cpuprofile\r\n',
  );
  await box.aoc('init .');
  expect(readFileSync(box.path('package.json'), 'latin1')).toBe(manifest);
});

test('killed before any one file is in place, and run again, it makes the same workspace', async () => {
  const filesOf = (box: Sandbox) =>
    readdirSync(box.root)
      .filter((name) => name !== '.adventkit' && !/\.\d+$/.test(name))
      .map((name) => [name, box.read(name)]);
  const whole = filesOf(await Sandbox.workspace());
  for (const [name] of whole) {
    const box = new Sandbox();
    box.write(
      '../kill.cjs',
      `const fs = require('node:fs'), { renameSync } = fs;
      fs.renameSync = (from, to) => to.endsWith('${name}') ? process.kill(process.pid, 'SIGKILL') : renameSync(from, to);`,
    );
    box.env.NODE_OPTIONS = `--require ${join(box.base, 'kill.cjs')}`;
    expect(await box.aoc('init .')).toMatchObject({ status: null });
    delete box.env.NODE_OPTIONS;
    await box.aoc('init .');
    expect(filesOf(box)).toEqual(whole);
  }
});

test('a workspace that does not ignore its inputs is made to, unless its owner chose so', async () => {
  const box = await Sandbox.workspace();
  rmSync(box.path('.gitignore'));
  await box.aoc('new 2021 1');
  expect(box.read('inputs/.gitignore')).toBe('*\n');
  await box.aoc('init .');
  expect(box.read('.gitignore')).toMatch(/^inputs\/$/m);
  box.write('.gitignore', '# inputs/\n');
  await box.aoc('init .');
  expect(box.read('.gitignore')).toBe('# inputs/\n');
});

test.each([
  ['^4.9.5', true],
  ['~5.3.3', true],
  ['^5.3.3', false],
  ['5.5.2', false],
])('TypeScript %s is too old for tsc: %s', async (typescript, isOld) => {
  const box = new Sandbox();
  box.write('package.json', JSON.stringify({ devDependencies: { typescript } }));
  expect((await box.aoc('init .')).stderr.includes('needs 5.5 or later')).toBe(isOld);
});

test('the kit lands in a folder whose name is not ASCII', async () => {
  const box = new Sandbox();
  await box.aoc('init José');
  expect([readdirSync(box.root), existsSync(box.path('José/.adventkit/core/index.js'))]).toEqual([
    ['José'],
    true,
  ]);
});
