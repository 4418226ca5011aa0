import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { COOKIE, OTHER_COOKIE, RENEWED_COOKIE, replyOf } from '../support/fake-site.js';
import { day, ROOT, until } from '../support/sandbox.js';
import { aoc, box, config, fails, posts, site, succeeds } from '../support/site-session.js';

describe('submit', () => {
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

  test('a wrong verdict points to why, and a right one does not', async () => {
    expect((await aoc('submit 2020 1 --answer 10')).stderr).toMatch(/^`aoc why 2020 1 10 --part 1` .*\n$/m);
    expect((await aoc('submit 2020 1', { coolDown: 0 })).output).toMatch(/^(?![^]*aoc why)[^]*is right/);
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
    const mayHaveCounted = /unknown|neither way/.test(message.source);
    if (mayHaveCounted) {
      expect(await aoc('submit 2020 1')).toMatchObject(fails(/3 was sent before, and no verdict came back/));
      expect(posts()).toHaveLength(1);
    }
    const again = await aoc(`submit 2020 1${mayHaveCounted ? ' --force' : ''}`, { coolDown: 0 });
    expect(again).toMatchObject({ status: 0 });
  });

  test('a command that is stopped while it waits for its turn has sent nothing', async () => {
    const pace = { format: 1, lastRequest: Date.now() + 60_000, coolDowns: {} };
    writeFileSync(config('pace.json'), JSON.stringify(pace));
    const { child, ended } = box.start('submit 2020 1 --answer 3');
    await until(() => existsSync(config('pace.json.request.lock')));
    child.kill('SIGINT');
    await ended;
    expect(await aoc('submit 2020 1 --answer 3')).toMatchObject(succeeds(/3 is right/));
    expect(posts()).toHaveLength(1);
  });

  test('colour codes are not sent, and a label is refused', async () => {
    box.plugin('2020-01', day({ part1: 'return "Part 1: 3";' }));
    expect(await aoc('submit 2020 1')).toMatchObject(fails(/--answer 3/));
    await aoc('submit 2020 1 --answer \x1b[32m3\x1b[0m\u200b');
    expect(posts()).toEqual(['level=1&answer=3']);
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

  test('a renewed cookie keeps the verdicts and the cool-down, and another account has neither', async () => {
    rmSync(box.path('inputs'), { recursive: true });
    await aoc('submit 2020 1 --answer 10');
    box.env.AOC_SESSION = RENEWED_COOKIE;
    expect(await aoc('submit 2020 1 --answer 10')).toMatchObject(fails(/already tried[^]*cool-down/));
    box.env.AOC_SESSION = OTHER_COOKIE;
    await aoc('submit 2020 1 --answer 10');
    expect(posts()).toHaveLength(2);
  });

  test('what the first release stored under a cookie moves to the account', async () => {
    await cp(join(ROOT, 'fixtures', 'level-1', 'inputs'), box.path('inputs'), { recursive: true });
    const [{ account }] = JSON.parse(box.read('inputs/2015/02.answers.json')).guesses;
    const guess = { part: 1, answer: '10', verdict: 'too-high', account, at: '2024-12-01T05:00:00.000Z' };
    box.write('inputs/2020/01.answers.json', JSON.stringify({ format: 1, answers: [], guesses: [guess] }));
    // Its cookie has expired unasked, so it may have been this account's.
    expect(await aoc('submit 2020 1 --answer 11')).toMatchObject(fails(/since 10 was/));

    site.routes['/settings'] = [200, '<code>ownerproof-7-1-0</code>'];
    box.env.AOC_SESSION = 'abc123';
    await aoc('submit 2020 1 --answer 11');
    box.env.AOC_SESSION = COOKIE;
    await aoc('submit 2020 1 --answer 9');
    expect(JSON.parse(box.read('inputs/2020/01.answers.json')).guesses).toMatchObject([
      { ...guess, account: '7' },
      { answer: '9', account: '7' },
    ]);
  });

  test('a bug, a known number in another spelling, and a warning are not sent', async () => {
    await aoc('submit 2020 1 --answer 10');
    for (const answer of ['10.0', '11n', '1,000']) {
      expect(await aoc(`submit 2020 1 --answer ${answer}`, { coolDown: 0 })).toMatchObject(fails(/too high/));
    }
    box.plugin('2020-01', day({ part1: 'return `${data.x},${data.y}`;' }));
    expect(await aoc('submit 2020 1 --force')).toMatchObject(fails(/only come from a bug/));
    box.plugin('2020-01');
    box.write('inputs/2020/01.txt', '5\n6\n7\n'.repeat(2));
    expect(await aoc('submit 2020 1')).toMatchObject(fails(/pasted/));
    await aoc('submit 2020 1 --force');
    expect(posts()).toEqual(['level=1&answer=10', 'level=1&answer=6']);
  });

  test('an input that another account fetched is not submitted', async () => {
    await aoc('fetch 2020 1 --force');
    box.env.AOC_SESSION = OTHER_COOKIE;
    expect(await aoc('submit 2020 1')).toMatchObject(fails(/another account/));
    expect(posts()).toEqual([]);
  });

  test('a star that the site has shown is not asked for again', async () => {
    site.solved = ['3'];
    await aoc('read 2020 1');
    expect(await aoc('submit 2020 1 --part 1')).toMatchObject(succeeds(/already solved/));
    expect(await aoc('submit 2020 1')).toMatchObject(succeeds(/part 2: 5 is right/));
    expect(posts()).toEqual(['level=2&answer=5']);
  });

  test('a verdict that cannot be stored is printed, and the answer is not sent again', async () => {
    const lock = box.path('inputs/2020/01.answers.json');
    site.override = (response) => {
      copyFileSync(lock, `${lock}.kept`);
      rmSync(lock);
      mkdirSync(lock);
      response.end(replyOf("That's not the right answer; your answer is too high."));
    };
    expect(await aoc('submit 2020 1 --answer 10')).toMatchObject(
      fails(/10 is too high[^]*could not be stored/),
    );
    rmSync(lock, { recursive: true });
    copyFileSync(`${lock}.kept`, lock);
    expect(await aoc('submit 2020 1 --answer 10', { coolDown: 0 })).toMatchObject(fails(/was sent before/));
    expect(posts()).toHaveLength(1);
  });

  test('a TLS failure has sent nothing', async () => {
    box.env.AOC_BASE_URL = site.url.replace('http:', 'https:');
    expect(await aoc('submit 2020 1')).toMatchObject(fails(/cannot reach the site/));
    box.env.AOC_BASE_URL = site.url;
    expect(await aoc('submit 2020 1')).toMatchObject(succeeds(/is right/));
  });

  test('s submits in watch', async () => {
    const { child, next } = box.start('watch 2020 1');
    await next(/Watching/);
    child.stdin.write('s');
    await next(/part 1: 3 is right/);
    expect(posts()).toEqual(['level=1&answer=3']);
  });
});

test('outside a workspace, the shipped day’s answer is sent only if it is asked for by name', async () => {
  await aoc('fetch 2020 1');
  box.write('inputs/2020/01.txt', (await box.aoc('generate 2020 1')).stdout);
  rmSync(box.path('package.json'));
  expect(await aoc('submit 2020 1 --force')).toMatchObject(fails(/adventkit's own solution, and not yours/));
  expect(posts()).toEqual([]);
  expect((await aoc('submit 2020 1 --variant reference --force')).stderr).toContain(
    'computed by adventkit’s own',
  );
  expect(posts()).toHaveLength(1);
});

describe('a program’s answer', () => {
  beforeEach(() => {
    const programs = [{ file: '{year}/{day}.sh', with: 'sh {file}', inputs: 'in/{day}.txt' }];
    box.write('adventkit.json', JSON.stringify({ format: 1, programs }));
  });

  test('is sent if its line names the part, and its input is fetched to where its owner keeps them', async () => {
    box.write('2020/1.sh', 'echo "Part 1: $(grep -c .)"');
    expect(await aoc('submit 2020 1')).toMatchObject(succeeds(/part 1: 3 is right/));
    expect(existsSync(box.path('in/1.txt'))).toBe(true);
  });

  test('is held back if its reading is a guess, until an example passes by the same reading', async () => {
    box.write('2020/1.sh', 'echo "there are $(grep -c .) of them"');
    expect(await aoc('submit 2020 1')).toMatchObject(
      fails(/3 was read as part 1 from the line "there are 3 of them"/),
    );
    expect(posts()).toEqual([]);
    box.write('examples/2020/01.json', JSON.stringify([{ text: '1\n2', part1: 2 }]));
    expect(await aoc('submit 2020 1')).toMatchObject(succeeds(/3 is right/));
  });
});
