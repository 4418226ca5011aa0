import { day, isRunning, Sandbox, until } from './support/sandbox.js';
import { LONG_TIMEOUT, timeOutOnCue } from './support/timeout-on-cue.js';

const top = `import { Pool, threaded } from '@adventkit/core';
import { threadId } from 'node:worker_threads';
const busy = (ms) => { for (const end = Date.now() + ms; Date.now() < end; ); };
// The earliest hit is the slowest to find.
const seek = threaded((from, to, hits) => (busy(from === 70 ? 150 : 20), hits.find((hit) => hit >= from && hit < to)));
const who = threaded(() => (busy(20), threadId));
const fail = threaded((n) => { busy(20); if (n >= 12) throw new RangeError('piece ' + n); return n; });
const hang = threaded(() => { if (threadId === 0) console.log('pid ' + process.pid); for (;;); });
const upTo = (n) => Array.from({ length: n }, (_, i) => i);`;
const members = 'constructor(@inject(Pool) private pool: Pool) { super(); }';
const part2 = 'return this.pool.findFirst(seek, { to: Infinity, step: 10 }, [77, 85, 99]);';

async function workspace(part1: string, threads = 3) {
  const box = await Sandbox.workspace();
  box.env.AOC_THREADS = String(threads);
  box.plugin('2020-01', day({ top, members, part1, part2 }));
  return box;
}

test.each([1, 2, 5])('with %d threads, the first is the same', async (threads) => {
  const box = await workspace(
    'return this.pool.map(who, upTo(50)).then((ids) => String(new Set(ids).size > 1));',
    threads,
  );
  expect(await box.answers('run 2020 1')).toEqual([String(threads > 1), '77']);
});

test('the earliest throw fails the part with its stack, and the next part runs clean', async () => {
  const box = await workspace('return this.pool.map(fail, upTo(40));');
  expect((await box.json('run 2020 1')).results).toMatchObject([
    { error: { message: 'RangeError: piece 12', stack: expect.stringContaining('index.ts:8') } },
    { answer: '77' },
  ]);
});

test.each(['a timeout', 'Ctrl-C'])('%s ends every thread', async (cause) => {
  const box = await workspace('return this.pool.map(hang, upTo(9));');
  const cue = timeOutOnCue(box);
  const { child, next, ended } = box.start(`run 2020 1 ${LONG_TIMEOUT}`);
  const pid = Number(/pid (\d+)/.exec(await next(/pid \d+\n/))![1]);
  if (cause === 'Ctrl-C') child.kill('SIGINT');
  else {
    cue();
    expect((await ended).stdout).toMatch(/timeout[^]* 77\n/);
  }
  await until(() => !isRunning(pid));
});
