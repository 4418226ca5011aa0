import { readdirSync, readFileSync } from 'node:fs';
import { aoc, box, config, fails, setClocks, site, succeeds } from './support/site-session.js';

const UNLOCK = Date.UTC(2022, 11, 1, 5) / 1000;
const PATH = '/2022/leaderboard/private/view/7.json';
const KEY = 'a1b2c3d4';

const star = (seconds: number, index = 0) => ({ get_star_ts: String(UNLOCK + seconds), star_index: index });
const member = (id: number, name: string | null, score: number, stars: number, days: object) => [
  id,
  { id, name, local_score: score, stars, last_star_ts: 0, completion_day_level: days },
];
const BOARD = JSON.stringify({
  event: '2022',
  owner_id: 7,
  members: Object.fromEntries([
    member(7, '\x1b[2J雪\ufdd0\nだるま', 5, 2, { 1: { 1: star(60, 2), 2: star(95) } }),
    member(8, null, 6, 2, { 1: { 1: star(60, 1) }, 2: { 1: star(86_400 + 5) } }),
    member(9, 'idle', 0, 0, {}),
  ]),
});

beforeEach(() => (site.routes[PATH] = [200, BOARD]));

test('a board has ranks, scores and each day’s points, and names stay text', async () => {
  box.write('board.json', `\ufeff${BOARD}`);
  expect((await box.json('leaderboard --file board.json')).members).toMatchObject([
    {
      id: 8,
      name: null,
      rank: 1,
      score: 6,
      stars: 2,
      days: { 1: { part1Seconds: 60, points: 3 }, 2: { part1Seconds: 5, points: 3 } },
    },
    { id: 7, rank: 2, days: { 1: { part1Seconds: 60, part2Seconds: 95, points: 5 } } },
    { id: 9, rank: 3, days: {} },
  ]);
  expect(await aoc('leaderboard --file board.json')).toMatchObject(
    succeeds(/\n2 +5 +★·+ +\\u001b\[2J雪\\nだるま\n[^]*#1 +2 +1\n#2 +1 +2\n/),
  );
  expect(await aoc('leaderboard --file board.json --day 1')).toMatchObject(
    succeeds(/5 +0:01:00 +0:01:35 +\+0:00:35 /),
  );
  expect(site.lines).toEqual([]);
});

test('the stars of 2020/1 have no index, and give no points', async () => {
  const days = { 1: { 1: { get_star_ts: Date.UTC(2020, 11, 1, 5, 1) / 1000, star_index: null } } };
  box.write(
    'board.json',
    JSON.stringify({ event: '2020', members: Object.fromEntries([member(7, 'a', 0, 1, days)]) }),
  );
  expect((await box.json('leaderboard --file board.json')).members).toMatchObject([
    { stars: 1, days: { 1: { part1Seconds: 60, points: 0 } } },
  ]);
});

test('the site is asked once in 15 minutes, by all commands together', async () => {
  await Promise.all([aoc('leaderboard 7 --year 2022'), aoc('leaderboard 7 --year 2022')]);
  setClocks(Date.now(), -14 * 60_000);
  expect(await aoc('leaderboard 7 --year 2022')).toMatchObject(succeeds(/copy is 14m \d+s old/));
  expect(site.lines).toEqual([`GET ${PATH}`]);
  setClocks(Date.now(), -15 * 60_000);
  site.respond(503, '');
  for (let twice = 0; twice < 2; twice++)
    expect(await aoc('leaderboard 7 --year 2022')).toMatchObject(succeeds(/could not be renewed[^]*idle/));
  expect(site.lines).toHaveLength(2);
});

test('a read-only link needs no cookie, and its key is neither shown nor stored', async () => {
  delete box.env.AOC_SESSION;
  site.routes[`${PATH}?view_key=${KEY}`] = [200, BOARD];
  const link = `${site.url}${PATH.replace('.json', '')}?view_key=${KEY}`;
  const runs = [
    await aoc(`leaderboard ${link}`),
    await aoc(`leaderboard 7 ${link}`),
    await aoc(`leaderboard ${link.replace('/7', '/5')}`),
  ];
  expect(runs.map(({ status }) => status)).toEqual([0, 2, 1]);
  const stored = readdirSync(config('boards')).map((name) => readFileSync(config(`boards/${name}`), 'utf8'));
  expect([...runs.map(({ output }) => output), ...stored].join()).not.toContain(KEY);
});

test.each([400, 302])('no access (%d) names the board', async (status) => {
  site.routes[PATH] = [status, 'You do not have permission.'];
  expect(await aoc('leaderboard 7 --year 2022')).toMatchObject(fails(/no access to leaderboard 7\b/));
});

test('with no id it takes the user’s only board', async () => {
  site.routes['/2022/leaderboard/private'] = [
    200,
    '<a href="/2022/leaderboard/private/view/7">[View]</a>'.repeat(2),
  ];
  expect(await aoc('leaderboard --year 2022')).toMatchObject(succeeds(/3 members/));
});
