import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/** This code runs from bench/dist. */
export const ROOT = resolve(import.meta.dirname, '..', '..');
export const BIN = join(ROOT, 'bin', 'aoc.cjs');
export const TUNED_DAYS = ['2023-02', '2023-04', '2024-19'];

export const SCRATCH = mkdtempSync(join(tmpdir(), 'adventkit-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

/** With no cookie, nothing is requested. Extra certificates would slow `node -e 0` and flatter every ratio. */
export const ENV: NodeJS.ProcessEnv = {
  PATH: process.env.PATH,
  SystemRoot: process.env.SystemRoot,
  HOME: SCRATCH,
  USERPROFILE: SCRATCH,
  AOC_BASE_URL: 'http://127.0.0.1:9',
};

/** A measured ratio, with the bound that it should keep to. */
export interface Figure {
  readonly what: string;
  readonly ratio: number;
  readonly atMost?: number;
  readonly atLeast?: number;
  readonly detail: string;
}

export interface DayInput {
  readonly path: string;
  readonly kind: 'real' | 'generated';
}

/** What a section is asked to measure. */
export interface Settings {
  /** Those of the chosen days that have an input, such as `2023-04`. */
  readonly days: readonly string[];
  readonly inputOf: (day: string) => DayInput;
  /** Where to write the chart. */
  readonly chart?: string;
  /** An older commit to time beside the present code, and the Node that runs it. */
  readonly against?: { readonly commit: string; readonly node: string };
  /** Where to write each day's time at that commit and now. */
  readonly table?: string;
}

export function node(args: string[], cwd = SCRATCH, env = ENV, program = process.execPath): string {
  const run = spawnSync(program, args, { cwd, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (run.status !== 0) throw new Error(`node ${args.join(' ')} failed:\n${run.stdout}${run.stderr}`);
  return run.stdout;
}

/** Runs the `aoc` command of one checkout, and gives what it prints. */
export type Tool = (args: string[], cwd?: string, env?: NodeJS.ProcessEnv) => string;

export function toolAt(checkout: string, program?: string): Tool {
  return (args, cwd, env) => node([join(checkout, 'bin', 'aoc.cjs'), ...args], cwd, env, program);
}

export const aoc: Tool = toolAt(ROOT);

export function write(path: string, content: string): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** The path of a generated input, if the day has a generator. */
export function generated(day: string, scale: number): string | undefined {
  const path = join(SCRATCH, `${day}-x${scale}.txt`);
  try {
    return existsSync(path) ? path : write(path, aoc(['generate', day, '--scale', String(scale)]));
  } catch (error) {
    if (String(error).includes('has no generator')) return undefined;
    throw error;
  }
}

/** A day's real input in a folder, as `2023-04.txt` or `2023/04.txt`, or else a generated one. */
export function inputOf(folder: string, day: string): DayInput | undefined {
  const real = [day, day.replace('-', '/')].map((name) => join(folder, `${name}.txt`)).find(existsSync);
  const path = real ?? generated(day, 1);
  return path === undefined ? undefined : { path, kind: real ? 'real' : 'generated' };
}

export function msOf(action: () => unknown): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

function bareNodeMs(): number {
  return msOf(() => node(['-e', '0']));
}

/** Takes turns between a measure and its baseline, so that a busy machine slows both, and divides their medians. */
export async function ratioOf(
  rounds: number,
  measure: () => number | Promise<number>,
  baseline: () => number = bareNodeMs,
): Promise<Pick<Figure, 'ratio' | 'detail'>> {
  const tops: number[] = [];
  const bottoms: number[] = [];
  for (let round = 0; round < rounds; round++) {
    bottoms.push(baseline());
    tops.push(await measure());
  }
  const show = (ms: number): string =>
    ms < 1 ? `${(ms * 1000).toFixed(0)} µs` : `${ms.toFixed(ms < 10 ? 2 : 0)} ms`;
  const [top, bottom] = [median(tops), median(bottoms)];
  return { ratio: top / bottom, detail: `${show(top)} against ${show(bottom)}` };
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** The most that any process held. A solver is killed and so never exits, but it replies through `writeSync`. */
export function peakMiB(run: (env: NodeJS.ProcessEnv) => unknown): number {
  const log = write(join(SCRATCH, 'memory.log'), '');
  const probe = write(
    join(SCRATCH, 'probe.cjs'),
    `const fs = require('node:fs'), { writeSync } = fs, log = fs.openSync(${JSON.stringify(log)}, 'a');
    const report = () => writeSync(log, process.resourceUsage().maxRSS + '\\n');
    fs.writeSync = (...args) => (report(), writeSync(...args));
    process.on('exit', report);`,
  );
  run({ ...ENV, NODE_OPTIONS: `--require ${JSON.stringify(probe)}` });
  return Math.max(...readFileSync(log, 'utf8').split('\n').map(Number)) / 1024;
}
