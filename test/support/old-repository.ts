import { Sandbox } from './sandbox.js';

const FILES = {
  'package.json': JSON.stringify(
    { name: 'old', scripts: { test: 'mine' }, dependencies: { typescript: '^5.9' } },
    null,
    '\t',
  ),
  'tsconfig.json':
    '{ "compilerOptions": { "strict": true, "paths": { "@/*": ["./src/*"] } }, "include": ["src"] } // mine',
  'src/tools.ts': 'export const sum = (list: number[]) => list.reduce((a, b) => a + b, 0);',
  // It drops the last element of the split, and so needs the final newline.
  'src/2024/day01.ts': `import { readFileSync } from 'node:fs';
    import { dirname } from 'node:path';
    import { fileURLToPath } from 'node:url';
    import { sum } from '@/tools';
    const __dirname = dirname(fileURLToPath(import.meta.url));
    const column = (text: string, n: number) => text.split('\\n').slice(0, -1).map((line) => +line.split('   ')[n]!).sort((a, b) => a - b);
    export function part1(text: string, side = 1): number | undefined {
      const right = column(text, side);
      return sum(column(text, 0).map((left, i) => Math.abs(left - right[i]!)));
    }
    export const part2 = (text: string) => ((right) => sum(column(text, 0).map((n) => n * right.filter((m) => m === n).length)))(column(text, 1));
    if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(part1(readFileSync(__dirname + '/input', 'utf8')));`,
  // It takes an empty last line for a safe report.
  'src/2024/day2.ts': `const safe = (r: number[]) => [1, -1].some((way) => r.slice(1).every((n, i) => [1, 2, 3].includes(way * (n - r[i]!))));
    export const part1 = (text: string) => text.split('\\n').filter((line) => safe(line.split(' ').map(Number))).length;`,
  'src/2024/day3.ts': 'export const part1 = (text: string) => text.length;',
};

/** A repository of solutions from before adventkit, after `aoc init .`. */
export async function oldRepository() {
  const box = new Sandbox();
  for (const [name, text] of Object.entries(FILES)) box.write(name, text);
  for (const day of [1, 2])
    box.write(`data/2024/${day}.txt`, (await box.aoc(`generate 2024 ${day} --scale 0.05`)).stdout);
  expect(await box.aoc('init .')).toMatchObject({ status: 0 });
  return box;
}
