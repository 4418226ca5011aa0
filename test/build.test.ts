import { mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { day, ROOT, Sandbox } from './support/sandbox.js';

let box: Sandbox;
beforeEach(async () => (box = await Sandbox.workspace()));

const importing = (specifier: string) =>
  box.plugin('2020-01', day({ top: `import { n } from '${specifier}';`, part1: 'return n;' }));
const part1 = async () => {
  const [row] = (await box.json('run 2020 1 --part 1')).results;
  return row.answer ?? row.error.message;
};
const link = (target: string, name: string) => {
  rmSync(box.path(name), { force: true });
  symlinkSync(box.path(target), box.path(name));
};

describe('a build is stale when an import resolves elsewhere:', () => {
  beforeEach(() => {
    for (const folder of ['.', 'plugins']) box.write(`${folder}/node_modules/package.json`, '{}');
    for (const n of [1, 2]) box.write(`v${n}/h.ts`, `export const n = ${n};`);
  });

  test.each<[string, string, () => void, () => void]>([
    ['a link to a file', '../../../h.js', () => link('v1/h.ts', 'h.ts'), () => link('v2/h.ts', 'h.ts')],
    ['a link to a folder', '../../../lib/h.js', () => link('v1', 'lib'), () => link('v2', 'lib')],
    ['h.js beside h.ts', '../../../v1/h.js', () => {}, () => box.write('v1/h.js', 'export const n = 2;')],
    [
      'a nearer node_modules',
      'pkg',
      () => box.write('node_modules/pkg/index.js', 'exports.n = 1;'),
      () => box.write('plugins/node_modules/pkg/index.js', 'exports.n = 2;'),
    ],
    [
      'a new manifest',
      'pkg',
      () =>
        [1, 2].forEach((n) =>
          box.write(`node_modules/pkg/${n === 1 ? 'index' : 'other'}.js`, `exports.n = ${n};`),
        ),
      () => box.write('node_modules/pkg/package.json', '{ "main": "other.js" }'),
    ],
    [
      'tsconfig paths, in a base',
      '#/h',
      () =>
        box.write('tsconfig.base.json', '{ "compilerOptions": { "paths": { "#/*": ["./v1/*"] } } } // mine'),
      () => box.write('tsconfig.base.json', '{ "compilerOptions": { "paths": { "#/*": ["./v2/*"] } } }'),
    ],
  ])('%s', async (_, specifier, before, after) => {
    importing(specifier);
    before();
    expect(await part1()).toBe('1');
    after();
    expect(await part1()).toBe('2');
  });
});

test('the libraries come from .adventkit alone, and init brings it up to date', async () => {
  const top = `import { gcd } from '@adventkit/lib/numbers';`;
  box.plugin('2020-01', day({ top, part1: 'return gcd(4, 6);' }));
  box.write('node_modules/@adventkit/lib/package.json', '{ "exports": { "./*": "./*.js" } }');
  box.write('node_modules/@adventkit/lib/numbers.js', 'export const gcd = () => 0;');
  expect(await part1()).toBe('2');

  for (const name of ['lib', 'checksum']) rmSync(box.path(`.adventkit/${name}`), { recursive: true });
  box.write('package.json', '{ "adventkit": { "workspace": 1 } }');
  expect(await part1()).toMatch(/older adventkit.*aoc init \./);
  await box.aoc('init .');
  expect(await part1()).toBe('2');
  expect(box.read('node_modules/@adventkit/lib/numbers.js')).toBe(box.read('.adventkit/lib/numbers.js'));
  expect(JSON.parse(box.read('package.json')).dependencies['@adventkit/lib']).toBe('file:.adventkit/lib');
});

test('a bundle holds none of the classes that are shipped beside a function', async () => {
  const top = `
    import { range } from '@adventkit/lib/collections';
    import { code } from '@adventkit/lib/grid';
    import { manhattan } from '@adventkit/lib/points';`;
  box.plugin('2020-01', day({ top, part1: 'return [range, code, manhattan].length;' }));
  expect(await part1()).toBe('3');
  expect(box.read('plugins/2020-01/dist/index.cjs').match(/\w+ = class(?! extends)/g)).toBeNull();
});

test('the root import gives the same classes as a subject, and only those that are used', async () => {
  const top = `import { Heap, sum } from '@adventkit/lib'; import * as subject from '@adventkit/lib/collections';`;
  box.plugin('2020-01', day({ top, part1: 'return sum([1, Number(Heap === subject.Heap)]);' }));
  expect(await part1()).toBe('2');
  const bundle = box.read('plugins/2020-01/dist/index.cjs');
  expect(bundle.match(/\w+(?= = class(?! extends import))/g)).toEqual(['FlatQueue', 'Heap']);
  expect(bundle.length).toBeLessThan(20_000);
});

test('the library may also be taken whole, or passed on', async () => {
  const top = `import * as lib from '@adventkit/lib'; import { total, gcd } from './own.js';`;
  box.plugin('2020-01', day({ top, part1: `return total([gcd(4, 6), lib['l' + 'cm'](2, 3)]);` }));
  box.write(
    'plugins/2020-01/src/own.ts',
    `export { sum as total } from '@adventkit/lib'; export * from '@adventkit/lib/numbers';`,
  );
  expect(await part1()).toBe('8');
});

test.each([
  ['Grid', 'lib/search', '@adventkit/lib/search has no Grid. It is in @adventkit/lib/grid'],
  ['int', 'lib', '@adventkit/lib has no int. Import it from @adventkit/core'],
  ['sum', 'core', '@adventkit/core has no sum. Import it from @adventkit/lib'],
  ['dijkstr', 'lib/search', 'has no dijkstr. Did you mean dijkstra?'],
])('%s, asked of %s, gets its right place', async (name, from, advice) => {
  box.plugin(
    '2020-01',
    day({ top: `import { ${name} } from '@adventkit/${from}';`, part1: `return ${name};` }),
  );
  expect(await part1()).toContain(advice);
});

test('a bundle holds what it uses, once, and no path of this machine', async () => {
  const top = `import { Heap } from '@adventkit/lib/collections'; import { dijkstra } from '@adventkit/lib/search';`;
  box.plugin('2020-01', day({ top, part1: 'return [Heap, dijkstra, __dirname, import.meta.url].length;' }));
  expect(await part1()).toBe('4');
  const bundle = box.read('plugins/2020-01/dist/index.cjs');
  expect(bundle.match(/\b(Heap|Deque)\d* = class/g)).toEqual(['Heap = class']);
  for (const path of [box.base, ROOT, 'sourceMappingURL']) expect(bundle).not.toContain(path);
});

test.each<[string, Record<string, string>, string]>([
  [
    'src/index.js',
    {
      'src/index.js': `import { solution } from '@adventkit/core'; export default solution({ part1: (text) => text.length });`,
    },
    '5',
  ],
  [
    'require.resolve',
    { 'src/n.ts': `export const n = require.resolve('./data.json').slice(-13);`, 'src/data.json': '1' },
    'src/data.json',
  ],
  [
    'import.meta.resolve',
    { 'src/n.ts': `export const n = import.meta.resolve('./a.txt').slice(-9);` },
    'src/a.txt',
  ],
  ['import.meta in .tsx', { 'src/n.tsx': `export const n: string = import.meta.url.slice(-5);` }, 'n.tsx'],
  [
    'a sloppy script',
    {
      'src/n.ts': `export { n } from './n.cjs';`,
      'src/n.cjs': `with (require('./m.cjs')) undeclared = m; exports.n = undeclared + 010;`,
      'src/m.cjs': 'exports.m = 1;',
    },
    '9',
  ],
  [
    'a Worker on a .ts file',
    {
      'src/n.ts': `import { Worker } from 'node:worker_threads';
        export const n = new Promise((done) => new Worker(new URL('./w.ts', import.meta.url), { workerData: 4 }).on('message', done));`,
      'src/w.ts': `import { parentPort, workerData } from 'node:worker_threads'; import { add } from '@adventkit/core';
        parentPort!.postMessage(add(workerData as number, 1));`,
    },
    '5',
  ],
])('a day may use %s', async (_, files, answer) => {
  importing('./n.js');
  if ('src/index.js' in files) rmSync(box.path('plugins/2020-01/src/index.ts'));
  for (const [name, text] of Object.entries(files)) box.write(`plugins/2020-01/${name}`, text);
  expect(await part1()).toBe(answer);
});

test('a stack has the right column on the first line of a file that asks for its place', async () => {
  importing('./n.js');
  box.write('plugins/2020-01/src/n.ts', `export const n = __dirname; throw new Error('here');`);
  expect((await box.json('run 2020 1')).results[0].error.stack).toContain('n.ts:1:35');
});

test('a build that cannot be stored still runs, and fails aoc build with its path', async () => {
  box.plugin('2020-01', day({ part2: 'throw new Error("mapped");' }));
  box.write('plugins/2020-01/dist', 'in the way');
  expect((await box.json('run 2020 1')).results).toMatchObject([
    { answer: '3' },
    { error: { stack: expect.stringContaining('index.ts:6') } },
  ]);
  expect(await box.aoc('build 2020 1')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('plugins/2020-01/dist'),
  });
});

test('a workspace’s package.json may be UTF-16', async () => {
  box.plugin('2023-04');
  box.write(
    'package.json',
    Buffer.from(`\ufeff${readFileSync(box.path('package.json'), 'utf8')}`, 'utf16le'),
  );
  expect(await box.answers('run 2023 4')).toEqual(['3', '5']);
});

test('a broken manifest in a folder of any name is reported', async () => {
  box.plugin('2020-01');
  box.write('plugins/sleds/package.json', '{ "aoc": ');
  for (const command of ['run 2020 1', 'run 2020 2', 'run --all'])
    expect((await box.aoc(command)).stderr).toContain('sleds is broken');
});

test('a copied plugin is told which line to change, and its original still runs', async () => {
  await box.aoc('new 2031 1');
  mkdirSync(box.path('plugins/2031-02'));
  await cp(box.path('plugins/2031-01'), box.path('plugins/2031-02'), { recursive: true });
  const line =
    box
      .read('plugins/2031-02/package.json')
      .split('\n')
      .findIndex((text) => text.includes('"day"')) + 1;
  expect(await box.aoc('run 2031 2')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`change "day": 1 to "day": 2 at plugins/2031-02/package.json:${line}`),
  });
  expect(await box.aoc('run 2031 1 --example')).toMatchObject({ status: 0 });
});
