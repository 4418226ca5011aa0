import { existsSync, readdirSync, rmSync } from 'node:fs';
import { oldRepository } from '../support/old-repository.js';
import { until } from '../support/sandbox.js';

const IMPORT = ['import', 'src/{year}/day{day}.ts', '--inputs', 'data/{year}/{day}.txt'];

test('init keeps a repository’s scripts, dependencies, layout and files', async () => {
  const box = await oldRepository();
  const manifest = box.read('package.json');
  expect(JSON.parse(manifest)).toMatchObject({
    name: 'old',
    scripts: { test: 'mine' },
    dependencies: { typescript: '^5.9' },
    adventkit: { workspace: 1 },
  });
  expect([JSON.parse(manifest).type, JSON.parse(manifest).devDependencies.typescript]).toEqual([
    undefined,
    undefined,
  ]);
  expect(manifest).toContain('\n\t"name"');
  expect([box.read('tsconfig.json').includes('"@/*"'), existsSync(box.path('jest.config.js'))]).toEqual([
    true,
    false,
  ]);
});

test('import keeps the form that agrees with the shipped day, and lists the days that do not', async () => {
  const box = await oldRepository();
  // A file that exports no part is tried as a program.
  box.write('src/2024/day4.ts', 'const part1 = 1; console.log(part1);');
  const { status, stdout } = await box.aoc(IMPORT);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /✓ 2024\/1 .*with the final newline\n✓ 2024\/2 .*without the final newline\n✗ 2024\/3 +part 1 differs/,
  );
  expect(stdout).toMatch(/✗ 2024\/4 +gives the same answers whatever its input/);
  expect(stdout).toContain('or do not run: 2024/3, 2024/4\n');
  expect(box.read('inputs/2024/01.txt')).toBe(box.read('data/2024/1.txt'));
  for (const day of [1, 2]) expect(await box.json(`compare 2024 ${day}`)).toMatchObject({ agree: true });

  rmSync(box.path('src/2024/day4.ts'));
  box.write('plugins/2024-01/src/index.ts', 'mine');
  await box.aoc(IMPORT);
  expect(box.read('plugins/2024-01/src/index.ts')).toBe('mine');
});

test('a pattern with no year needs --year, and one that finds nothing says so', async () => {
  const box = await oldRepository();
  expect(await box.aoc(['import', 'src/2024/day{day}.ts'])).toMatchObject({ status: 2 });
  expect(await box.aoc(['import', 'old/{year}/{day}.ts'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no file matches'),
  });
  expect((await box.aoc(['import', 'src/2024/day{day}.ts', '--year', '2024'])).stdout).toContain(
    '✓ 2024/1  agrees with the shipped day on a generated input',
  );
});

test('an import that is interrupted leaves no plugin, and the next one checks the day', async () => {
  const box = await oldRepository();
  const source = box.read('src/2024/day2.ts');
  box.write(
    'slow/2.ts',
    `export const part1 = () => { require('node:fs').writeFileSync(${JSON.stringify(box.path('began'))}, ''); for (;;); };`,
  );
  const command = ['import', 'slow/{day}.ts', '--year', '2024', '--inputs', 'data/{year}/{day}.txt'];
  const { child, ended } = box.start(command);
  await until(() => existsSync(box.path('began')));
  child.kill('SIGINT');
  await ended;
  expect(readdirSync(box.path('plugins'))).toEqual([]);

  box.write('slow/2.ts', source);
  expect((await box.aoc(command)).stdout).toMatch(/✓ 2024\/2 .*without the final newline/);
  expect(readdirSync(box.path('plugins'))).toEqual(['2024-02']);
});

test('a second import checks the plugins of the first again', async () => {
  const box = await oldRepository();
  await box.aoc(IMPORT);
  const entry = box.read('plugins/2024-02/src/index.ts');
  box.write('plugins/2024-02/src/index.ts', entry.replace('input.text', 'input.fileText'));
  expect(await box.aoc(IMPORT)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/✓ 2024\/1 .*\n✓ 2024\/2 .*\n✗ 2024\/3 /),
  });
  expect(box.read('plugins/2024-02/src/index.ts')).toBe(entry);
});
