import { join } from 'node:path';
import { aoc, TUNED_DAYS, SCRATCH, write, type Figure, type Settings } from './lab.js';
import { PEER, PEER_PATH } from './peer.js';

const TARGETS: Record<string, number> = { '2023-02': 10, '2023-04': 10, '2024-19': 7 };

interface Row {
  variant?: string;
  total: { medianNs: number };
  coldNs: number;
}

/** The peer runs as one more variant, so `aoc bench` times it alike and fails if any answers differ. */
export function* solvers({ inputOf }: Settings): Generator<Figure> {
  for (const day of TUNED_DAYS) {
    const { path, kind } = inputOf(day);
    const args = ['bench', day, '--input', path, '--plugins', writePeer(day), '--time', '2'];
    const { results } = JSON.parse(aoc([...args, '--json'])) as { results: Row[] };
    const row = (variant?: string): Row => results.find((result) => result.variant === variant)!;
    const [tuned, plain, peer] = [row(), row('plain'), row('wasm')];
    const times = ({ total, coldNs }: Row): string =>
      `${(total.medianNs / 1e3).toFixed(0)} µs (cold ${(coldNs / 1e6).toFixed(1)} ms)`;

    yield {
      what: `${day}, ${kind} input: speed over ${PEER}`,
      ratio: peer.total.medianNs / tuned.total.medianNs,
      atLeast: TARGETS[day],
      detail: `tuned ${times(tuned)}, peer ${times(peer)}, plain ${times(plain)}; the answers agree`,
    };
  }
}

function writePeer(name: string): string {
  const [year, day] = name.split('-').map(Number);
  const folder = join(SCRATCH, 'peers', `${name}-wasm`);
  write(
    join(folder, 'package.json'),
    JSON.stringify({ aoc: { api: 1, year, day, variant: 'wasm', title: PEER } }),
  );
  write(
    join(folder, 'src', 'index.ts'),
    `import { Solution } from '@adventkit/core';
    import { solve } from ${JSON.stringify(PEER_PATH)};
    export default class extends Solution {
      static parseOnce = true;
      parse(input) { return input.text; }
      part1(text) { return solve(${year}, ${day}, 1, text); }
      part2(text) { return solve(${year}, ${day}, 2, text); }
    }`,
  );
  return join(SCRATCH, 'peers');
}
