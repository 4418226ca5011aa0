import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, Sandbox } from './support/sandbox.js';

const read = (name: string) => readFileSync(join(ROOT, name), 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

test('the README’s day is a real file of at most a dozen lines', () => {
  const source = read('plugins/2024-02-short/src/index.ts');
  expect(read('README.md')).toContain(source);
  expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(12);
});

test.each(PAGES)('every file that %s links to exists', (page) => {
  const targets = Array.from(read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g), ([, target]) => target!);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});

test('each day that the libraries’ page points to uses something that its row names', () => {
  const rows = read('docs/libraries.md').matchAll(/^\|[^|]*\|[^|]*\|([^|]*)\|([^|]*plugins\/[^|]*)\|$/gm);
  const uses = [...rows].flatMap(([, names, days]) =>
    Array.from(days!.matchAll(/\(\.\.\/([^)]+)\)/g), ([, path]) => ({
      path,
      isUsed: [...names!.matchAll(/`(\w+)/g)].some(([, name]) =>
        new RegExp(`\\b${name}\\b`).test(read(path!)),
      ),
    })),
  );
  expect(uses.length).toBeGreaterThan(0);
  expect(uses.filter(({ isUsed }) => !isUsed)).toEqual([]);
});

/** cmd.exe passes single quotes on as text. Double quotes work there, in PowerShell and in sh. */
const SINGLE_QUOTED = /(\baoc [^`\n]*|--[a-z]+ |\bas in\s+)'[^'\n]+'/g;

test.each(PAGES)('no command in %s has single quotes', (page) => {
  expect(read(page).match(SINGLE_QUOTED)).toBeNull();
});

test.each(['import', 'compare'])('the help of %s has no single quotes', async (command) => {
  const { stdout } = await new Sandbox().aoc([command, '--help']);
  expect([stdout.includes(`aoc ${command}`), stdout.match(SINGLE_QUOTED)]).toEqual([true, null]);
});
