import { mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { Sandbox } from './sandbox.js';

/** Programs for 2019/1 and 2021/1, whose input is a number on each line. `read` is an expression for its text. */
export const SOLVES = {
  '2019-01': (read: string) => `const masses = ${read}.trim().split('\\n').map(Number);
const fuel = (mass) => Math.floor(mass / 3) - 2, all = (mass) => (fuel(mass) > 0 ? fuel(mass) + all(fuel(mass)) : 0);
const one = masses.reduce((sum, mass) => sum + fuel(mass), 0), two = masses.reduce((sum, mass) => sum + all(mass), 0);
`,
  '2021-01': (read: string) => `const depths = ${read}.trim().split('\\n').map(Number);
const rises = (gap) => depths.filter((depth, i) => depth > depths[i - gap]).length, one = rises(1), two = rises(3);
`,
};

export const SAY = `console.log('Part 1:', one); console.log('Part 2:', two);\n`;

export const file = (path: string) => `require('fs').readFileSync(${path}, 'utf8')`;

/** A folder that git marks as a repository, and that is no workspace. */
export function repository() {
  const box = new Sandbox();
  mkdirSync(box.path('.git'));
  return box;
}

const generated = new Map<string, Promise<{ text: string; answers: string[] }>>();

/** A generated input of a real size, with the shipped day's answers to it. */
export function inputOf(day: string, seed = 7) {
  const make = async () => {
    const box = new Sandbox();
    const text = (await box.aoc(`generate ${day} --seed ${seed}`)).stdout;
    box.write('input.txt', text);
    return { text, answers: await box.answers(`run ${day} --input input.txt`) };
  };
  if (!generated.has(day + seed)) generated.set(day + seed, make());
  return generated.get(day + seed)!;
}

/** Every file in the sandbox, with its content and its time. */
export function snapshot(box: Sandbox) {
  const names = readdirSync(box.root, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(box.path(name)).isFile(),
  );
  return Object.fromEntries(
    names.map((name) => [name, [readFileSync(box.path(name), 'utf8'), statSync(box.path(name)).mtimeMs]]),
  );
}
