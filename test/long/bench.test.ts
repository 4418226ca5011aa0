import { day, Sandbox } from '../support/sandbox.js';
import { CUE, LONG_TIMEOUT, timeOutOnCue } from '../support/timeout-on-cue.js';

const QUICK = 'bench 2031 1 --time 0.05';

test('it times every variant, the default first, on a generated input if there is no other', async () => {
  const timing = { medianNs: expect.any(Number), q1Ns: expect.any(Number), q3Ns: expect.any(Number) };
  const row = {
    year: 2023,
    day: 4,
    input: 'a generated input',
    total: timing,
    parse: timing,
    part2: timing,
    coldNs: expect.any(Number),
  };
  const { status, results } = await new Sandbox().json('bench 2023 4 --time 0.05');
  expect([status, results]).toMatchObject([
    0,
    [row, { ...row, variant: 'plain', ratio: expect.any(Number) }],
  ]);
  expect(results.map(({ warning }: { warning?: string }) => warning)).toEqual([undefined, undefined]);
});

test.each([
  ['an accepted answer', 'wrong answer'],
  ['an example', 'wrong on an example'],
  ['another variant', 'disagrees with'],
])('it refuses to time what %s contradicts', async (judge, message) => {
  const box = await Sandbox.workspace();
  box.plugin('2031-01');
  if (judge === 'an accepted answer') await box.aoc('accept 2031 1');
  if (judge === 'another variant') box.plugin('2031-01-other');
  box.plugin('2031-01', day({ part1: 'return 9;' }), judge === 'an example' ? [{ text: '1', part1: 1 }] : []);
  const { status, results } = await box.json(QUICK);
  expect([status, results[0].total, results[0].error.message]).toEqual([
    1,
    undefined,
    expect.stringContaining(message),
  ]);
});

test('it warns of a day that keeps results, and refuses one whose answer drifts', async () => {
  const box = await Sandbox.workspace();
  const top =
    'const memo = new Map(); const fib = (n) => n < 2 ? n : memo.get(n) ?? memo.set(n, fib(n - 1) + fib(n - 2)).get(n);';
  box.plugin('2031-01', day({ top, part1: 'return fib(70);' }));
  expect((await box.json(QUICK)).results[0].warning).toContain('keep results');
  box.plugin('2031-01', day({ top: 'let calls = 0;', part1: 'return ++calls;' }));
  expect((await box.json(QUICK)).results[0].error.message).toContain('answers differently');
});

test('it survives a hang', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2031-01', day({ part1: `${CUE} for (;;);` }));
  box.plugin('2031-01-other');
  timeOutOnCue(box);
  const { results } = await box.json(`${QUICK} ${LONG_TIMEOUT}`);
  expect(results).toMatchObject([
    { error: { message: expect.stringContaining('no answer within') } },
    { total: {} },
  ]);
});

test('--markdown shows a title as text', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2031-01');
  box.write(
    'plugins/2031-01/package.json',
    JSON.stringify({ aoc: { api: 1, year: 2031, day: 1, title: 'a|<b>\n' } }),
  );
  const lines = (await box.aoc(`${QUICK} --markdown`)).stdout.trim().split('\n');
  expect(lines).toHaveLength(3);
  expect(lines[2]).toContain(String.raw`| 2031/1 | a\|\<b\>\\n | default |`);
});

test('a hot function at module level is no kept result', async () => {
  const box = await Sandbox.workspace();
  const part1 = 'let n = 0; for (let i = 0; i < 100_000; i++) n = next(n); return n;';
  box.plugin('2031-01', day({ top: 'const next = (n) => n + 1;', part1 }));
  const { results } = await box.json(QUICK);
  expect([typeof results[0].total, results[0].warning]).toEqual(['object', undefined]);
});

test('variants are timed on the parts that all of them have', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2031-01', day({ part2: 'return todo();' }));
  box.plugin('2031-01-whole');
  const { results } = await box.json(QUICK);
  expect(results.map(({ part1, part2 }: Record<string, object>) => [!!part1, !!part2])).toEqual([
    [true, false],
    [true, false],
  ]);
  expect(results[1].ratio).toBeGreaterThan(0);
});

test('a sample has the services of a run', async () => {
  const box = await Sandbox.workspace();
  const members = 'constructor(@inject(Progress) private progress) { super(); }';
  const top = `import { Progress } from '@adventkit/core';`;
  box.plugin(
    '2031-01',
    day({ top, members, part1: 'return this.progress.constructor === Progress ? 0 : 1;' }),
  );
  await box.aoc('accept 2031 1');
  expect(await box.json(QUICK)).toMatchObject({ status: 0 });
});

test('--readme rewrites its table, and nothing else', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2031-01');
  box.plugin('2031-02');
  await box.aoc('accept 2031 1');
  box.write('README.md', '# Zoë\r\n');
  await box.aoc('bench --readme --time 0.02');
  box.write('README.md', `${box.read('README.md')}The end`);
  await box.aoc('accept 2031 2 --part 1');
  await box.aoc('bench 2031 2 --readme --time 0.02');
  expect(box.read('README.md')).toMatch(
    /^# Zoë\r\n\r\n<!-- adventkit:bench -->\r\n\r\n\| Day .*\r\n.*\r\n\| 2031\/1 \| Test \| ★★ \|.*s \|\r\n\| 2031\/2 \| Test \| ★ \|.*\r\n\r\n<!-- \/adventkit:bench -->\r\nThe end$/,
  );

  box.write('README.md', '<!-- adventkit:bench --> mine');
  expect(await box.aoc('bench 2031 1 --readme --time 0.02')).toMatchObject({ status: 1, stdout: '' });
  expect(box.read('README.md')).toBe('<!-- adventkit:bench --> mine');
});

test('--readme keeps the stars of a fresh clone, and the times of a day that fails', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2031-01');
  box.plugin('2031-02', day({ part1: 'throw new Error("bug");' }));
  const failing = '| 2031/2 | Test | ★ | 1 µs | 2 µs | 3 µs | 6 µs |';
  const rows = ['| 2031/1 | A \\| ★ | ★★ | 9 s | 9 s | 9 s | 27 s |', failing];
  box.write('README.md', `<!-- adventkit:bench -->\n${rows.join('\n')}\n<!-- /adventkit:bench -->\n`);
  expect(await box.aoc('bench --readme --time 0.02')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Wrote 1 row .*not timed: 2031\/2/),
  });
  expect(box.read('README.md')).toMatch(/^\| 2031\/1 \| Test \| ★★ \|(?!.*27 s).*s \|$/m);
  expect(box.read('README.md')).toContain(failing);
});

test('--readme outside a workspace fails before anything is timed', async () => {
  expect(await new Sandbox().aoc('bench 2023 4 --readme')).toMatchObject({ status: 1, stdout: '' });
});

test('a stack in a JSON message is plain text', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2031-01', day({ part1: 'throw new Error("bug");' }));
  expect((await box.json(QUICK)).results[0].error.message).toMatch(/Error: bug\n +at [ -~]+$/);
});
