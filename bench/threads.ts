import { hash } from 'node:crypto';
import { join } from 'node:path';
import { aoc, ENV, msOf, ratioOf, SCRATCH, write, type Figure } from './lab.js';

const HASHES = 8_000_000;
const CRYPTO_HASHES = 300_000;

/** Part 1 hashes so many messages, and part 2 is plain arithmetic for the pool. */
const DAY = `import { Pool, solution, threaded } from '@adventkit/core';
import { Md5 } from '@adventkit/lib/md5';
const churn = threaded((from, to) => { let x = 0; for (let n = from; n < to; n++) x = Math.imul(x ^ n, 0x9e3779b1) >>> 3; return x; });
export default solution({
  services: { md5: Md5, pool: Pool },
  part1: async (key, _, { md5 }) => (await md5.first(key, { zeros: 6 })).number,
  part2: async (_, __, { pool }) => (await pool.mapRanges(churn, { to: 15e7, step: 1e6 })).length,
});`;

/** MD5 on one core, and the pool on two. */
export async function* threads(): AsyncGenerator<Figure> {
  const root = join(SCRATCH, 'threads');
  aoc(['init', root]);
  write(
    join(root, 'plugins', 'day', 'package.json'),
    JSON.stringify({ aoc: { api: 1, year: 2999, day: 1, title: '' } }),
  );
  write(join(root, 'plugins', 'day', 'src', 'index.ts'), DAY);
  write(join(root, 'inputs', '2999', '01.txt'), 'bench');
  const result = <Row>(command: string, part: number, count: number, ...flags: string[]): Row => {
    const args = [command, '2999/1', '--part', String(part), '--json', ...flags];
    return (JSON.parse(aoc(args, root, { ...ENV, AOC_THREADS: String(count) })) as { results: [Row] })
      .results[0];
  };
  const warmMs = (part: number, count: number): number =>
    result<{ total: { medianNs: number } }>('bench', part, count, '--time', '0.3').total.medianNs / 1e6;
  const coldMs = (count: number): number => result<{ solveNs: number }>('run', 2, count).solveNs / 1e6;

  const hashed = Number(result<{ answer: string }>('run', 1, 1).answer);
  const cryptoMs = (): number =>
    msOf(() => Array.from({ length: CRYPTO_HASHES }, (_, n) => void hash('md5', `bench${n}`)));
  yield {
    what: `MD5 of ${HASHES / 1e6} million numbered messages on one core: speed over crypto.hash`,
    atLeast: 15,
    ...(await ratioOf(
      3,
      () => (cryptoMs() * HASHES) / CRYPTO_HASHES,
      () => (warmMs(1, 1) * HASHES) / hashed,
    )),
  };
  yield {
    what: 'The pool, warm: speed with two threads over one',
    atLeast: 1.7,
    ...(await ratioOf(
      3,
      // On Node 24 this loop can get slower on one thread as it warms up, which would flatter the pool.
      () => Math.min(warmMs(2, 1), coldMs(1)),
      () => warmMs(2, 2),
    )),
  };
  yield {
    what: 'The same from cold, with the start of the thread',
    ...(await ratioOf(
      7,
      () => coldMs(1),
      () => coldMs(2),
    )),
  };
}
