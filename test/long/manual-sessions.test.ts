// The manual's programs and sessions are run here, so that they cannot go out of date. `pnpm manual` renews their output.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COOKIE, FakeSite } from '../support/fake-site.js';
import { inputOf } from '../support/repository.js';
import { ROOT, Sandbox } from '../support/sandbox.js';
import { replayed, steady } from '../support/session.js';

const read = (name: string) => readFileSync(join(ROOT, name), 'utf8');
const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith('.md') && read(name).includes('```console'),
);

test.each(PAGES)(
  'the sessions of %s print what it shows',
  async (name) => {
    const { text, answers } = await inputOf('2021-01', 1);
    const [box, site] = [new Sandbox(), await new FakeSite().start()];
    Object.assign(site, { input: text, answers: answers.map(Number) });
    const login = { AOC_BASE_URL: site.url, AOC_SESSION: COOKIE, AOC_CONTACT: 'me@example.com' };
    const now = await replayed(read(name), box, login).finally(() => site.stop());
    if (process.env.npm_lifecycle_event === 'manual' && steady(now) !== steady(read(name)))
      writeFileSync(join(ROOT, name), now);
    expect(steady(now)).toBe(steady(read(name)));
  },
  300_000,
);

test('each program of the library’s guide compiles, and gives the answers that the guide states', async () => {
  const box = await Sandbox.workspace();
  const programs = [
    ...read('docs/library-guide.md').matchAll(
      /^## (\w+)[^]*?```ts\n([^]*?)```\s+```text\n([^]*?)```\s+On this input, part 1 is `(.*?)`(?: and part 2 is `(.*?)`)?/gm,
    ),
  ];
  const subjects = readdirSync(join(ROOT, 'docs/reference')).flatMap(
    (name) => /^lib\.(\w+)/.exec(name)?.[1] ?? [],
  );
  expect(programs.map(([, subject]) => subject).sort()).toEqual(subjects.sort());

  programs.forEach(([, , source, text, part1, part2], index) =>
    box.plugin(`2020-${String(index + 1).padStart(2, '0')}`, source, [{ text, part1, part2 }]),
  );
  const { results } = await box.json('run 2020 --example');
  expect(results.filter(({ status }: { status: string }) => status !== 'correct')).toEqual([]);

  const paths = { '@adventkit/*': ['./.adventkit/*/index.d.ts'] };
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: 'es2023',
    module: 'preserve',
    types: [],
    skipLibCheck: true,
    paths,
  };
  box.write('guide.json', JSON.stringify({ compilerOptions, include: ['plugins/*/src'] }));
  const tsc = spawnSync(
    process.execPath,
    [require.resolve('typescript/bin/tsc'), '-p', box.path('guide.json')],
    { encoding: 'utf8' },
  );
  expect(tsc.stdout).toBe('');
}, 120_000);
