import { cpSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { aoc, msOf, node, ratioOf, ROOT, SCRATCH, write, type Figure } from './lab.js';

/** Every puzzle from 2015 to 2025. */
const PUZZLES = Array.from({ length: 11 }, (_, i) => 2015 + i).flatMap((year) =>
  Array.from({ length: year < 2025 ? 25 : 12 }, (_, i) => ({ year, day: i + 1 })),
);

export function smallDay(offset: number): string {
  return `import { Solution, type Input } from '@adventkit/core';

export default class Depths extends Solution<number[]> {
  parse(input: Input): number[] {
    return input.lines().map((line) => line.int());
  }
  part1(depths: number[]): number {
    return depths.filter((depth, i) => depth > (depths[i - 1] ?? Infinity)).length;
  }
  part2(depths: number[]): number {
    return depths.reduce((sum, depth) => sum + depth, ${offset});
  }
}
`;
}

/** Writes the first puzzles as small days, each with a test, an example and an input of 100 lines. */
function writeDays(root: string, count: number): void {
  PUZZLES.slice(0, count).forEach(({ year, day }, index) => {
    const dd = String(day).padStart(2, '0');
    const folder = join(root, 'plugins', `${year}-${dd}`);
    write(
      join(folder, 'package.json'),
      JSON.stringify({ type: 'module', aoc: { api: 1, year, day, title: 'Depths' } }),
    );
    write(join(folder, 'examples.json'), JSON.stringify([{ text: '1\n3\n2', part1: 1 }]));
    write(join(folder, 'src', 'index.ts'), smallDay(index));
    cpSync(
      join(ROOT, 'templates', 'plugin', 'src', 'index.test.ts.template'),
      join(folder, 'src', 'index.test.ts'),
    );
    write(join(root, 'inputs', String(year), `${dd}.txt`), '1\n-1\n'.repeat(50));
  });
}

export function workspaceOf(name: string, count: number): string {
  const root = join(SCRATCH, name);
  aoc(['init', root]);
  writeDays(root, count);
  return root;
}

/** The costs of having every puzzle registered. */
export async function* calendar(): AsyncGenerator<Figure> {
  const { length } = PUZZLES;
  const root = workspaceOf('calendar', length);
  const time = (...args: string[]): number => msOf(() => aoc(args, root));
  const coldBuild = (): number => {
    for (const name of readdirSync(join(root, 'plugins'))) {
      rmSync(join(root, 'plugins', name, 'dist'), { recursive: true, force: true });
    }
    return time('build', '--all');
  };

  yield {
    what: `Building ${length} plugins from cold, over node -e 0`,
    atMost: 50,
    ...(await ratioOf(7, coldBuild)),
  };
  // Real use has accepted answers to check against, which costs a hash of each input.
  aoc(['accept', '--all'], root);
  yield {
    what: `aoc run of one day among ${length}, over node -e 0`,
    atMost: 2.7,
    ...(await ratioOf(61, () => time('run', '2020', '7'))),
  };
  yield {
    what: `aoc run --all of ${length} days, over node -e 0`,
    atMost: 40,
    ...(await ratioOf(11, () => time('run', '--all'))),
  };

  const [many, few] = [jestIn('many', length), jestIn('few', 3)];
  yield {
    what: `One plugin's jest run among ${length}, over that among 3`,
    atMost: 1.5,
    ...(await ratioOf(7, many, few)),
  };
}

/** Times one plugin's `test` script, in a copy of this repository's layout with so many plugins. */
function jestIn(name: string, count: number): () => number {
  const root = join(SCRATCH, name);
  writeDays(root, count);
  for (const file of ['package.json', 'jest.config.ts', 'tsconfig.base.json'])
    cpSync(join(ROOT, file), join(root, file));
  for (const folder of ['node_modules', 'packages'])
    symlinkSync(join(ROOT, folder), join(root, folder), 'junction');
  const args = [join(ROOT, 'node_modules', 'jest', 'bin', 'jest.js'), '--config', '../../jest.config.ts'];
  return () => msOf(() => node(args, join(root, 'plugins', '2015-01')));
}
