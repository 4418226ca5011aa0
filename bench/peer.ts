import { createRequire } from 'node:module';
import { join } from 'node:path';
import { node, SCRATCH, write } from './lab.js';

export const PEER = 'advent-of-code-wasm';
export const PEER_PATH = createRequire(import.meta.url).resolve(PEER);

export interface PeerRun {
  /** `null` where it refuses the input. */
  readonly answers: (string | null)[];
  readonly ms: number;
}

/** It gets each input without its final newlines, as a day does. */
const SCRIPT = `
const { readFileSync } = require('node:fs'), { solve } = require(${JSON.stringify(PEER_PATH)});
const [inputs, budgetMs] = JSON.parse(process.argv[2]);
console.log(JSON.stringify(inputs.map(([name, path]) => {
  const [year, day] = name.split('-').map(Number), text = readFileSync(path, 'utf8').replaceAll('\\r', '').replace(/\\n+$/, '');
  const parts = day === (year < 2025 ? 25 : 12) ? [1] : [1, 2], times = [];
  let answers;
  for (const end = performance.now() + budgetMs; !answers || performance.now() < end; ) {
    const start = performance.now();
    answers = parts.map((part) => { try { return solve(year, day, part, text); } catch { return null; } });
    times.push(performance.now() - start);
  }
  return { answers, ms: times.sort((a, b) => a - b)[times.length >> 1] };
})));`;

/** Solves these inputs in one process: each once, or for its median time over so many milliseconds. */
export function runPeer(inputs: [day: string, path: string][], budgetMs = 0): PeerRun[] {
  return JSON.parse(
    node([write(join(SCRATCH, 'peer.cjs'), SCRIPT), JSON.stringify([inputs, budgetMs])]),
  ) as PeerRun[];
}
