import { pageOf } from './support/fake-site.js';
import { aoc, box, fails, setClocks, site, succeeds } from './support/site-session.js';

const UNLOCK = Date.UTC(2999, 11, 2, 5);

test('start goes from before the unlock to a running watch', async () => {
  setClocks(UNLOCK, 4000);
  const { child, next, ended } = box.start('start --yes');
  expect(await next(/Watching/)).toMatch(
    /2999\/2 unlocks in[^]*Fetched[^]*Count the sleds[^]*part 1: 2[^]*example 1[^]*not written/,
  );
  expect(site.lines).toEqual(['GET /settings', 'GET /2999/day/2/input', 'GET /2999/day/2']);
  expect(site.requests[1]!.at + site.leadMs).toBeGreaterThanOrEqual(UNLOCK);

  const source = 'plugins/2999-02/src/index.ts';
  box.write(source, box.read(source).replace('return todo();', 'return _data.length;'));
  expect(await next(/Watching/)).toMatch(/Counting Sleds[^]*✓ 2[^]* 3\n/);
  child.stdin.write('q');
  expect(await ended).toMatchObject({ status: 0 });
});

test('start waits for no day that is far off', async () => {
  setClocks(UNLOCK, 7_200_000);
  expect(await aoc('start 2999 2')).toMatchObject(fails(/locked until/));
});

test('stars shows the site’s stars beside the plugins, and submit goes by them', async () => {
  const link = (day: number, state: string) =>
    `<a class="calendar-day${day} ${state}"><span class="calendar-mark-complete">*</span></a>`;
  site.routes['/2020'] = [
    200,
    `<pre class="calendar">${link(3, '')}${link(2, 'calendar-complete')}${link(1, 'calendar-verycomplete')}</pre>`,
  ];
  site.routes['/events'] = [
    200,
    '<span class="star-count">9*</span><div class="eventlist-event"><a href="/">[2021]</a></div><div class="eventlist-event"><a>[2020]</a><span class="star-count"> 3*</span></div>',
  ];
  box.plugin('2020-02');
  expect(await aoc('stars 2020')).toMatchObject(
    succeeds(/2020 +★☆··· .* 3\/50\ncode +·✓··· .*\n.*no plugin: 1\n/),
  );
  expect(JSON.parse((await aoc('stars --json')).stdout).years).toEqual([
    { year: 2020, stars: 3, plugins: 1 },
    { year: 2021, stars: 0, plugins: 0 },
  ]);
  expect(await aoc('submit 2020 2 --part 1')).toMatchObject(fails(/already solved/));
});

describe('examples', () => {
  const page = (year: number, day: number, prose: string) =>
    box.write(
      'page.html',
      pageOf([], false)
        .replace('Day 1 - Advent of Code 2020', `Day ${day} - Advent of Code ${year}`)
        .replace(/<p>Count[^]*<\/article>/, `${prose}</article>`),
    );
  const FACTORS = `<p>For example:</p><pre><code>1\n2\n5\n6\n9\n10\n</code></pre>
    <p>That makes <code><em>4</em></code> small steps and <code><em>3</em></code> large ones.</p>
    <p><em>What is their product?</em></p>`;

  test('of a shipped day are confirmed by it', async () => {
    page(2020, 10, FACTORS);
    expect(await box.json('examples 2020 10 --page page.html')).toMatchObject({
      confirmed: true,
      examples: [{ part1: '12' }],
    });
  });

  test('may be code in a sentence, where the block only works one through', async () => {
    const prose = `<p>For example:</p><pre><code>1 + 2 * 3\n  3   * 3\n      9\n</code></pre>
      <ul><li><code>7 + 8 * (4 + 5)</code> comes to <code><em>135</em></code>.</li></ul>`;
    page(2020, 18, prose);
    expect(await box.json('examples 2020 18 --page page.html')).toMatchObject({
      confirmed: true,
      examples: [{ text: '7 + 8 * (4 + 5)', part1: '135' }],
    });
  });

  test('of a new day say when they are doubtful', async () => {
    page(2999, 10, FACTORS);
    expect((await aoc('examples 2999 10 --page page.html')).stdout).toMatch(
      /doubtful.*3 may be only one of its factors/,
    );
  });
});
