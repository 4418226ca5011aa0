import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COOKIE, FakeSite, OTHER_COOKIE, pageOf, replyOf } from './support/fake-site.js';
import { day, Sandbox } from './support/sandbox.js';

const INPUT = 'inputs/2020/01.txt';

let site: FakeSite;
let box: Sandbox;
let printed: string;

beforeEach(async () => {
  [site, box] = await Promise.all([new FakeSite().start(), Sandbox.workspace()]);
  Object.assign(box.env, { AOC_BASE_URL: site.url, AOC_SESSION: COOKIE, AOC_CONTACT: 'me@example.com' });
  printed = '';
});

afterEach(async () => {
  await site.stop();
  const files = readdirSync(box.root, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(box.path(name)).isFile(),
  );
  expect(printed + files.map((name) => box.read(name)).join()).not.toContain(COOKIE);
});

const config = (name: string) => join(box.home, '.config', 'adventkit', name);

/** Runs a command as if the last request were long ago, and with `coolDown` as if a cool-down had that left. */
async function aoc(command: string, { stdin = '', coolDown = undefined as number | undefined } = {}) {
  if (existsSync(config('pace.json'))) {
    const pace = { ...JSON.parse(readFileSync(config('pace.json'), 'utf8')), lastRequest: 0 };
    for (const id in coolDown === undefined ? {} : pace.coolDowns)
      pace.coolDowns[id] = Date.now() + coolDown!;
    writeFileSync(config('pace.json'), JSON.stringify(pace));
  }
  const run = await box.aoc(command, { stdin });
  printed += run.output;
  return run;
}

const fails = (pattern: RegExp) => ({ status: 1, output: expect.stringMatching(pattern) });
const succeeds = (pattern: RegExp) => ({ status: 0, output: expect.stringMatching(pattern) });

describe('login', () => {
  beforeEach(() => {
    delete box.env.AOC_SESSION;
    delete box.env.AOC_CONTACT;
  });

  test.each([
    ['a paste', '', ''],
    ['a file as Windows saves it', 'cookie.txt', ' --file ../home/cookie.txt'],
    ['aocd', '.config/aocd/token', ''],
    ['aoc-cli', '.adventofcode.session', ''],
  ])('takes the cookie from %s', async (_, file, flags) => {
    if (file) box.write(`../home/${file}`, Buffer.from(`\ufeff${COOKIE}\r\n`, 'utf16le'));
    const stdin = file ? '' : ` session=${COOKIE};\n`;
    expect(await aoc(`login --contact me@example.com${flags}`, { stdin })).toMatchObject({ status: 0 });
    if (file) rmSync(join(box.home, file));
    expect(statSync(config('login.json')).mode & 0o777).toBe(0o600);
    await aoc('fetch 2020 1');
    expect(site.requests.at(-1)?.headers).toMatchObject({
      cookie: `session=${COOKIE}`,
      'user-agent': expect.stringMatching(/^adventkit\/\d.* \(me@example\.com\)$/),
    });
  });

  test('stores nothing that is wrong, and repeats no cookie', async () => {
    expect(await aoc('login', { stdin: COOKIE })).toMatchObject(fails(/--contact/));
    expect(await aoc('login --contact me', { stdin: 'abc123' })).toMatchObject(fails(/expired/));
    expect(await aoc('login --contact me', { stdin: `${COOKIE} and\nmore` })).toMatchObject(
      fails(/malformed/),
    );
    for (const command of ['login', 'fetch 2020 1', 'fetch'])
      expect(await aoc(`${command} ${COOKIE}`)).toMatchObject({ status: 2 });
    expect(existsSync(config('login.json'))).toBe(false);
  });
});

describe('fetch', () => {
  test('downloads once, byte for byte, and --force keeps the file that it replaces', async () => {
    site.input = '\n 5\r\n6';
    box.write(INPUT, '');
    await Promise.all([aoc('fetch 2020 1'), aoc('fetch 2020 1')]);
    await aoc('fetch 2020 1');
    expect([box.read(INPUT), site.lines]).toEqual(['\n 5\r\n6', ['GET /2020/day/1/input']]);
    box.write(INPUT, 'mine');
    const { stdout } = await aoc('fetch 2020 1 --force');
    expect(box.read(/is now (\S+)/.exec(stdout)![1]!)).toBe('mine');
  });

  test('keeps requests 3 s apart, across commands', async () => {
    await Promise.all([box.aoc('fetch 2020 1'), box.aoc('read 2020 1')]);
    expect(site.requests[1]!.at - site.requests[0]!.at).toBeGreaterThanOrEqual(3000);
  });

  test.each<[string, () => unknown, RegExp, number]>([
    ['no cookie', () => delete box.env.AOC_SESSION, /aoc login/, 0],
    ['no contact', () => delete box.env.AOC_CONTACT, /AOC_CONTACT/, 0],
    ['an expired cookie', () => (box.env.AOC_SESSION = 'abc123'), /expired.*aoc login/, 1],
    ['a malformed cookie', () => (box.env.AOC_SESSION = 'not-hex'), /malformed.*aoc login/, 1],
    ['a lock', () => site.respond(404, "Please don't repeatedly request this endpoint"), /locked/, 1],
    ['an outage', () => site.respond(503, COOKIE), /server error.*again later/, 1],
    ['an error page with status 200', () => site.respond(200, '<html>Busy</html>'), /error page/, 1],
    [
      'a piece of a page',
      () =>
        (site.override = (response) => response.setHeader('content-type', 'text/html').end('<h1>Busy</h1>')),
      /error page/,
      1,
    ],
    ['being offline', () => site.stop(), /cannot reach the site/, 0],
  ])('stores nothing after %s', async (_, arrange, message, requests) => {
    await arrange();
    expect(await aoc('fetch 2020 1')).toMatchObject(fails(message));
    expect([existsSync(box.path(INPUT)), site.requests.length]).toEqual([false, requests]);
  });

  test('requests no locked day, and --wait counts down to the unlock', async () => {
    expect(await aoc('fetch 2999 1')).toMatchObject(fails(/locked until 2999-12-01 05:00 UTC/));
    expect(site.lines).toEqual([]);
    box.write(
      'clock.cjs',
      'const { now } = Date, ahead = Date.UTC(2999, 11, 1, 5) - 3000 - now(); Date.now = () => now() + ahead;',
    );
    box.env.NODE_OPTIONS = '--require ./clock.cjs';
    expect(await aoc('fetch 2999 1 --wait')).toMatchObject(succeeds(/unlocks in \ds\nFetched/));
  });

  test('new and run of one day fetch what is missing, and new scaffolds even if that fails', async () => {
    site.respond(503, '');
    expect(await aoc('new 2020 1')).toMatchObject(succeeds(/not fetched[^]*Created/));
    site.override = undefined;
    await aoc('run --all');
    expect(site.requests).toHaveLength(1);
    expect(await aoc('run 2020 1')).toMatchObject(succeeds(/Fetched[^]*not written/));
    await aoc('new 2020 2');
    expect(box.read('inputs/2020/02.txt')).toBe(site.input);
  });

  test('a solution’s environment has no cookie', async () => {
    box.env.MY_COPY = `session=${COOKIE}`;
    box.plugin('2020-01', day({ part1: 'return JSON.stringify(process.env);' }));
    expect(await aoc('run 2020 1')).toMatchObject(succeeds(/AOC_BASE_URL/));
  });
});

describe('read and examples', () => {
  test('read gets part 2 once it opens, and falls back on the saved page', async () => {
    expect(await aoc('read 2020 1')).toMatchObject(
      succeeds(/Counting Sleds[^]*\n {4}4\n {4}8\n\n- One weighs 4 & is small/),
    );
    site.solved = ['3'];
    expect(await aoc('read 2020 1')).toMatchObject(succeeds(/Accepted answer: 3[^]*Part Two/));
    box.env.AOC_SESSION = 'abc123';
    expect(await aoc('read 2020 1')).toMatchObject(succeeds(/expired[^]*Part Two/));
  });

  test('the page’s answers are recorded only for the input that came with that cookie', async () => {
    box.plugin('2020-01');
    site.solved = ['3', '5'];
    await aoc('read 2020 1');
    box.env.AOC_SESSION = OTHER_COOKIE;
    await aoc('fetch 2020 1 --force');
    box.env.AOC_SESSION = COOKIE;
    await aoc('read 2020 1');
    expect(await box.statuses('run 2020 1')).toEqual(['solved', 'solved']);
    await aoc('fetch 2020 1 --force');
    await aoc('read 2020 1');
    expect(await box.statuses('run 2020 1')).toEqual(['correct', 'correct']);
  });

  test('examples writes only when told to, and adds part 2 later', async () => {
    await aoc('new 2020 1');
    // As for a day that does not ship, whose title is not known.
    box.write(
      'plugins/2020-01/package.json',
      box.read('plugins/2020-01/package.json').replace('Report Repair', 'Day 1'),
    );
    const entries = () => JSON.parse(box.read('plugins/2020-01/examples.json'));
    expect(await aoc('examples 2020 1')).toMatchObject(succeeds(/part 1: 2\nNothing was written/));
    expect(entries()).toEqual([{ file: 'examples/1.txt' }]);
    await aoc('examples 2020 1 --yes');
    site.solved = ['3'];
    await aoc('examples 2020 1 --yes --part1 9');
    expect(entries()).toEqual([{ file: 'examples/1.txt', part1: '2', part2: '4' }]);
    expect(box.read('plugins/2020-01/examples/1.txt')).toBe('4\n8\n');
    expect((await box.json('list 2020 1')).plugins[0].title).toBe('Counting Sleds');
  });

  test('examples --page works offline, with no plugin', async () => {
    box.write('page.html', pageOf([], false));
    expect((await box.json('examples 2020 1 --page page.html')).examples).toEqual([
      { text: '4\n8', part1: '2' },
    ]);
    expect(await aoc('examples 2020 2 --page page.html')).toMatchObject(fails(/page of 2020\/1/));
    expect(site.lines).toEqual([]);
  });
});

describe('submit', () => {
  const posts = () => site.requests.filter(({ line }) => line.startsWith('POST')).map(({ body }) => body);
  beforeEach(() => box.plugin('2020-01'));

  test('sends each part once, and then compares locally', async () => {
    expect(await aoc('submit 2020 1')).toMatchObject(succeeds(/part 1: 3 is right/));
    expect(await aoc('submit 2020 1 --part 2 --answer 3')).toMatchObject(fails(/part 1's answer/));
    expect(await aoc('submit 2020 1')).toMatchObject(succeeds(/part 2: 5 is right/));
    expect(await aoc('submit 2020 1 --part 1')).toMatchObject(succeeds(/already solved[^]*✓/));
    expect(await aoc('submit 2020 1 --part 1 --answer 4 --force')).toMatchObject(
      fails(/already solved[^]*✗/),
    );
    expect(posts()).toEqual(['level=1&answer=3', 'level=2&answer=5']);
    expect(await box.statuses('run 2020 1')).toEqual(['correct', 'correct']);
  });

  test('names every reason to refuse', async () => {
    expect(await aoc('submit 2020 1 --answer 10')).toMatchObject(fails(/too high/));
    expect(await aoc('submit 2020 1 --answer -2', { coolDown: 0 })).toMatchObject(fails(/too low/));
    box.plugin('2020-01', day({ part1: 'return 10;' }), [{ text: '1', part1: 1 }]);
    expect(await aoc('submit 2020 1')).toMatchObject(fails(/example 1 fails[^]*already tried[^]*cool-down/));
    expect(await aoc('submit 2020 1 --answer 11', { coolDown: 0 })).toMatchObject(
      fails(/too high, since 10 was/),
    );
    expect(await aoc('submit 2020 1 --answer -3')).toMatchObject(fails(/too low, since -2 was/));
    expect(await aoc('submit 2020 1 --force')).toMatchObject(fails(/already tried/));
    expect(posts()).toHaveLength(2);
    expect(await box.statuses('run 2020 1')).toEqual(['wrong', 'solved']);
    expect(await aoc('accept 2020 1 --part 1 --force')).toMatchObject(fails(/cannot be accepted/));
  });

  test('--force overrides a failing example, and --wait waits out a cool-down', async () => {
    await aoc('submit 2020 1 --answer 10');
    box.plugin('2020-01', day(), [{ text: '1', part1: 7 }]);
    expect(await aoc('submit 2020 1 --force --wait', { coolDown: 3000 })).toMatchObject(
      succeeds(/cool-down ends in[^]*is right/),
    );
  });

  test.each([
    ['a failed build', 'return (;', /does not compile/],
    ['an unwritten part', 'return todo();', /not written/],
    ['a picture that is not letters', 'return "#.\\n.#";', /picture/],
  ])('sends nothing for %s', async (_, part1, message) => {
    await aoc('run 2020 1');
    box.plugin('2020-01', day({ part1 }));
    expect(await aoc('submit 2020 1 --force')).toMatchObject(fails(message));
    expect(posts()).toEqual([]);
  });

  test.each<[string, () => unknown, RegExp]>([
    [
      'an unknown reply',
      () => site.respond(200, replyOf(`Elves \x1b[1m ${COOKIE}`)),
      /counts neither way:\nElves \\u001b/,
    ],
    ['a lost connection', () => (site.override = (response) => response.destroy()), /outcome is unknown/],
    ['a server error', () => site.respond(502, ''), /outcome is unknown/],
    ['a redirect', () => site.respond(302, ''), /expired/],
    [
      '"too soon"',
      () => site.respond(200, replyOf('You gave an answer too recently. You have 2m 5s left to wait.')),
      /2m 5s/,
    ],
    [
      '"wrong level"',
      () => site.respond(200, replyOf("You don't seem to be solving the right level.")),
      /not judged/,
    ],
  ])('after %s the answer is not judged, and not sent again unasked', async (_, arrange, message) => {
    arrange();
    expect(await aoc('submit 2020 1 --wait')).toMatchObject(fails(message));
    expect(posts()).toHaveLength(1);
    expect(await box.statuses('run 2020 1')).toEqual(['solved', 'solved']);
    site.override = undefined;
    expect(await aoc('submit 2020 1', { coolDown: 0 })).toMatchObject({ status: 0 });
  });

  test('two commands at once send one guess', async () => {
    await Promise.all([aoc('submit 2020 1 --answer 10'), aoc('submit 2020 1 --answer 10')]);
    expect(posts()).toHaveLength(1);
  });

  test('the last star is claimed with 0, once the last day is solved', async () => {
    expect(await aoc('submit 2020 25 --part 2')).toMatchObject(fails(/one part/));
    await aoc('submit 2020 25 --answer 3');
    site.respond(200, replyOf("You've finished every puzzle!"));
    expect(await aoc('submit 2020 25 --part 2')).toMatchObject({ status: 0 });
    expect([posts()[1], (await box.json('list')).stars]).toEqual([
      'level=2&answer=0',
      [{ year: 2020, day: 25, stars: 2 }],
    ]);
  });

  test('s submits in watch', async () => {
    const { child, next } = box.start('watch 2020 1');
    await next(/Watching/);
    child.stdin.write('s');
    await next(/part 1: 3 is right/);
    expect(posts()).toEqual(['level=1&answer=3']);
  });
});
