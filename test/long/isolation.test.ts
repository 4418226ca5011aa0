import { spawnSync } from 'node:child_process';
import { day, isRunning, Sandbox, until } from '../support/sandbox.js';
import { CUE, LONG_TIMEOUT, timeOutOnCue } from '../support/timeout-on-cue.js';

describe('the runner names the part and the cause, and the rest still runs, after', () => {
  test.each([
    ['a busy loop', `${CUE} for (;;);`, 'timeout', /part 1 gave no answer within 900 s/],
    [
      'a loop after await',
      `return (async () => { await 0; ${CUE} for (;;); })();`,
      'timeout',
      /part 1 gave no answer/,
    ],
    [
      'a flood of output',
      `for (let n = 0; ; n++) { console.log("x".repeat(99)); if (n === 20_000) ${CUE} }`,
      'timeout',
      /part 1 gave no answer/,
    ],
    ['a promise that never settles', 'return new Promise(() => {});', 'error', /part 1 .*never settles/],
    ['process.exit', 'process.exit(0);', 'error', /part 1 called process\.exit\(0\)/],
    ['a signal', 'process.kill(process.pid, "SIGSEGV"); for (;;);', 'error', /part 1 crashed with SIGSEGV/],
    ['a non-error', 'throw { code: 7 };', 'error', /threw \{ code: 7 \}/],
    ['throwing undefined', 'throw undefined;', 'error', /threw undefined/],
    [
      'a throw in a timer',
      'return new Promise(() => setTimeout(() => { throw new Error("late"); }));',
      'error',
      /part 1 failed: Error: late/,
    ],
    ['a garbled reply', 'Object.prototype.toJSON = () => 5; return 1;', 'error', /part 1 garbled/],
    ['endless recursion', 'return this.part1() + 1;', 'error', /Maximum call stack/],
    ['an unsafe integer', 'return 2 ** 53;', 'error', /bigint/],
  ])('%s', async (_, part1, status, message) => {
    const box = await Sandbox.workspace();
    box.plugin('2020-01', day({ part1 }));
    box.plugin('2020-02');
    timeOutOnCue(box);
    const run = await box.json(`run --all ${LONG_TIMEOUT}`);
    expect(run).toMatchObject({
      status: 1,
      results: [
        { part: 1, status, error: { message: expect.stringMatching(message) } },
        { answer: '5' },
        { answer: '3' },
        { answer: '5' },
      ],
    });
    expect(run.stderr.length).toBeLessThan(1.2 * 2 ** 20);
  });

  test.each(['for (const a = []; ; ) a.push(1.5);', 'for (const a = []; ; ) a.push({ a });'])(
    '%s',
    async (part1) => {
      const box = await Sandbox.workspace();
      box.env.NODE_OPTIONS = '--max-old-space-size=100';
      box.plugin('2020-01', day({ part1 }));
      expect(await box.json('run 2020 1')).toMatchObject({
        results: [
          { error: { message: expect.stringContaining('part 1 ran out of memory') } },
          { answer: '5' },
        ],
        stderr: '',
      });
    },
  );
});

test.each([
  'setInterval(() => {}, 10);',
  'setTimeout(() => { throw new Error("late"); }, 20).unref();',
  'setImmediate(() => { for (;;); });',
  'process.on("exit", () => { for (;;); });',
  'new (require("node:worker_threads").Worker)("for (;;);", { eval: true }).unref();',
])('what a part leaves running harms no other: %s', async (leftover) => {
  const box = await Sandbox.workspace();
  const part2 = 'return new Promise((done) => setTimeout(done, 100, 2));';
  box.plugin('2020-01', day({ part1: `${leftover} return 1;`, part2 }));
  expect(await box.answers('run 2020 1')).toEqual(['1', '2']);
});

test('the time limit runs out by the clock', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2020-01', day({ part1: 'for (;;);' }));
  expect((await box.json('run 2020 1 --part 1 --timeout 1')).results).toMatchObject([
    { status: 'timeout', error: { message: expect.stringContaining('no answer within 1 s') } },
  ]);
});

test('under parseOnce, part 2 gets a new parse if part 1 hangs', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2020-01', day({ part1: `${CUE} for (;;);`, members: 'static parseOnce = true;' }));
  timeOutOnCue(box);
  expect(await box.answers(`run 2020 1 ${LONG_TIMEOUT}`)).toEqual(['timeout', '5']);
});

test('what was logged before a hang is shown, on standard error', async () => {
  const box = await Sandbox.workspace();
  const members = 'constructor(@inject(Log) private log: Log) { super(); }';
  box.plugin(
    '2020-01',
    day({
      members,
      part1: `console.log("a"); this.log.info("b"); process.stdout.write("c"); ${CUE} for (;;);`,
    }),
  );
  timeOutOnCue(box);
  const { stdout, stderr } = await box.aoc(`run 2020 1 ${LONG_TIMEOUT}`);
  expect(stderr).toMatch(/^a\nb\nc\n/);
  expect(stdout).not.toMatch(/^a$/m);
});

test('recursion 50,000 deep works, through callbacks too', async () => {
  const box = await Sandbox.workspace();
  box.plugin(
    '2020-01',
    day({
      top: 'const depth = (n) => (n ? [n - 1].map(depth).reduce((a, b) => a + b, 1) : 0);',
      part1: 'return depth(50_000);',
    }),
  );
  expect(await box.answers('run 2020 1')).toEqual(['50000', '5']);
});

test('a stack trace has the plugin’s .ts lines and nothing else', async () => {
  const box = await Sandbox.workspace();
  box.plugin(
    '2020-01',
    day({ top: 'function boom(): never { throw new Error("boom"); }', part1: 'return boom();' }),
  );
  const { stderr } = await box.aoc('run 2020 1');
  expect(stderr).toMatch(
    /^ +Error: boom\n +at boom \(plugins\/2020-01\/src\/index\.ts:2:32\)\n +at Day\.part1 \(.*index\.ts:5:\d+\)\n$/,
  );
});

test.each([
  ['a module', 'let calls = 0;', '++calls'],
  ['a global', '', '(globalThis.calls = (globalThis.calls ?? 0) + 1)'],
  ['a built-in', '', '(Math.calls = (Math.calls ?? 0) + 1)'],
  ['any other built-in', '', '(Date.calls = (Date.calls ?? 0) + 1)'],
  ['a replaced global', '', '(globalThis.escape = (+globalThis.escape || 0) + 1)'],
  [
    'a symbol on a built-in',
    'const key = Symbol.for("calls");',
    '(Array.prototype[key] = (Array.prototype[key] ?? 0) + 1)',
  ],
  [
    'an iterator’s prototype',
    'const it = Object.getPrototypeOf([].values());',
    '(it.calls = (it.calls ?? 0) + 1)',
  ],
  [
    'a generator’s prototype',
    'const it = Object.getPrototypeOf(function* () {}).prototype;',
    '(it.calls = (it.calls ?? 0) + 1)',
  ],
  ['a built-in method', '', '([].map.calls = ([].map.calls ?? 0) + 1)'],
  ['a class of core', '', '(Log.prototype.info.calls = (Log.prototype.info.calls ?? 0) + 1)'],
  [
    'metadata',
    '',
    '(Reflect.defineMetadata("n", (Reflect.getMetadata("n", Object) ?? 0) + 1, Object), Reflect.getMetadata("n", Object))',
  ],
  ['a listener', '', 'process.on("mine", () => {}).listenerCount("mine")'],
  ['one of Node’s modules', 'import fs from "node:fs";', '(fs.calls = (fs.calls ?? 0) + 1)'],
  ['one of Node’s classes', '', '(URL.prototype.calls = (URL.prototype.calls ?? 0) + 1)'],
  ['the text encoder', '', '(TextEncoder.prototype.calls = (TextEncoder.prototype.calls ?? 0) + 1)'],
  ['the console', '', '(console.calls = (console.calls ?? 0) + 1)'],
  ['a global that Node loads late', '', '(FormData.calls = (FormData.calls ?? 0) + 1)'],
  [
    'a global behind a spread',
    '',
    '[...process.argv.concat((process.calls = (process.calls ?? 0) + 1))].at(-1)',
  ],
  ['a global of the language', '', '(parseFloat = (+parseFloat || 0) + 1)'],
  ['code in a string', '', 'Function("return (this.calls = (this.calls ?? 0) + 1)")()'],
  ['the environment', '', '(process.env.CALLS = Number(process.env.CALLS ?? 0) + 1)'],
])('state in %s survives neither a part nor an example', async (_, top, count) => {
  const box = await Sandbox.workspace();
  const example = { text: '1', part1: 1, part2: 1 };
  box.plugin('2020-01', day({ top, part1: `return ${count};`, part2: `return ${count};` }), [
    example,
    example,
  ]);
  expect(await box.answers('run 2020 1 --example')).toEqual(['1', '1', '1', '1']);
});

test('parts share state under parseOnce', async () => {
  const box = await Sandbox.workspace();
  box.plugin(
    '2020-01',
    day({
      top: 'let calls = 0;',
      part1: 'return ++calls;',
      part2: 'return ++calls;',
      members: 'static parseOnce = true;',
    }),
  );
  expect(await box.answers('run 2020 1')).toEqual(['1', '2']);
});

test.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)(
  'no process outlives a CLI ended by %s',
  async (signal) => {
    const box = await Sandbox.workspace();
    const helper = `require('node:child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'])`;
    box.plugin('2020-01', day({ part1: `console.log(process.pid + ',' + ${helper}.pid); for (;;);` }));
    const { child, next } = box.start('run 2020 1');
    const pids = /(\d+),(\d+)/
      .exec(await next(/\d+,\d+\n/))!
      .slice(1)
      .map(Number);
    expect(pids.map(isRunning)).toEqual([true, true]);
    child.kill(signal);
    await until(() => !pids.some(isRunning));
  },
);

test('--profile writes a profile with .ts frames', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2020-01', day({ part1: 'for (const end = Date.now() + 100; Date.now() < end; ); return 1;' }));
  expect(await box.answers('run 2020 1 --part 1 --profile')).toEqual(['1']);
  const frames = JSON.parse(box.read('2020-01-part1.cpuprofile')).nodes.map(
    (node: { callFrame: object }) => node.callFrame,
  );
  expect(frames).toContainEqual(
    expect.objectContaining({ functionName: 'part1', url: expect.stringMatching(/index\.ts$/) }),
  );
});

test('--inspect waits for a debugger', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2020-01');
  const output = await box.start('run 2020 1 --inspect').next(/ws:\/\/127\.0\.0\.1:\d+/);
  expect(output).not.toContain('part 1');
});

test('a process that was left clean serves again', async () => {
  const box = await Sandbox.workspace();
  box.plugin(
    '2020-01',
    day({
      top: '@injectable() class A { constructor(@inject(Log) log) {} }',
      part1: 'console.log([1].map(String)); return 1;',
    }),
  );
  box.plugin('2020-02');
  box.write('count.cjs', `require('node:fs').appendFileSync('started', '.');`);
  await box.aoc('build --all');
  box.env.NODE_OPTIONS = '--require ./count.cjs';
  await box.aoc('run --all');
  // The CLI, and one solver for four parts.
  expect(box.read('started')).toBe('..');
});

test.each([
  [
    'part 1',
    `parse(input) { return input.lines(); } part1(lines) { let sum = 0; lines.forEach(async (l) => { sum += l.int(); }); return sum; }`,
  ],
  [
    'parse',
    `parse(input) { const all = []; input.lines().forEach(async (l) => all.push(l.int())); return all; } part1(all) { return all.length; }`,
  ],
])('a rejection that nobody handles in %s fails the part, at its place', async (_, body) => {
  const box = await Sandbox.workspace();
  box.plugin(
    '2020-01',
    `import { Solution } from '@adventkit/core'; export default class extends Solution { ${body} }`,
  );
  box.write('inputs/2020/01.txt', '1\nx\n3');
  const { status, results } = await box.json('run 2020 1 --part 1');
  expect([status, results]).toMatchObject([1, [{ status: 'error', error: { line: 2, column: 1 } }]]);
});

test('a small stack limit gives an error, not a crash', async () => {
  const box = await Sandbox.workspace();
  box.plugin('2020-01', day({ part1: 'return this.part1() + 1;' }));
  const script = `ulimit -s 4096; exec "$0" "$1" run 2020 1`;
  const { stderr } = spawnSync('sh', ['-c', script, process.execPath, box.bin], {
    cwd: box.root,
    env: box.env,
    encoding: 'utf8',
  });
  expect(stderr).toContain('Maximum call stack');
});
