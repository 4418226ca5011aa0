import { existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { COOKIE, OTHER_COOKIE, pageOf } from '../support/fake-site.js';
import { day } from '../support/sandbox.js';
import { aoc, box, config, fails, setClocks, site, succeeds } from '../support/site-session.js';

const INPUT = 'inputs/2020/01.txt';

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

  test('keeps a good cookie when the site answers 500, or is away', async () => {
    await aoc('login --contact me', { stdin: COOKIE });
    expect(await aoc('login', { stdin: 'not-hex' })).toMatchObject(fails(/malformed/));
    site.respond(503, '');
    expect(await aoc('login', { stdin: OTHER_COOKIE })).toMatchObject(fails(/stored one stays/));
    expect(box.read('../home/.config/adventkit/login.json')).toContain(COOKIE);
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
    // This machine thinks that the day is open, and the site knows better.
    const unlock = Date.UTC(2999, 11, 1, 5);
    setClocks(unlock, -60_000, -65_000);
    expect(await aoc('fetch 2999 1 --wait')).toMatchObject(succeeds(/unlocks in \ds\nFetched/));
    expect(site.requests.at(-1)!.at + site.leadMs).toBeGreaterThanOrEqual(unlock);
  });

  test('--wait finds a dead cookie before the countdown', async () => {
    box.env.AOC_SESSION = 'abc123';
    expect(await aoc('fetch 2999 1 --wait')).toMatchObject(fails(/^error: .*expired/));
  });

  test('a year gets the inputs that it lacks', async () => {
    for (let day = 3; day <= 12; day++) box.write(`inputs/2025/${String(day).padStart(2, '0')}.txt`, 'mine');
    await aoc('fetch 2025');
    expect(site.lines).toEqual(['GET /2025/day/1/input', 'GET /2025/day/2/input']);
    expect(site.requests[1]!.at - site.requests[0]!.at).toBeGreaterThanOrEqual(3000);
  });

  test('today is the day at the site', async () => {
    setClocks(Date.UTC(2999, 11, 4, 5), 60_000);
    await aoc('fetch today');
    expect(site.lines).toEqual(['GET /2999/day/3/input']);
    setClocks(Date.UTC(2999, 11, 13, 5), 0);
    expect(await aoc('run today')).toMatchObject({ status: 2, stderr: expect.stringContaining('2999 12') });
  });

  test('an error names where the cookie came from, and the ones that it hides', async () => {
    Object.assign(box.env, { AOC_SESSION: 'abc123', AOCD_DIR: '~/tool' });
    box.write('../home/tool/token', COOKIE);
    expect(await aoc('fetch 2020 1')).toMatchObject(
      fails(/from AOC_SESSION.*\n.*home\/tool\/token\. Unset AOC_SESSION/),
    );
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
    expect(await aoc('examples 2020 1')).toMatchObject(succeeds(/part 1: 2\n.*\nNothing was written/));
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
