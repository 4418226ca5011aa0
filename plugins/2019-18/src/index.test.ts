import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

/** A search step by step, over where the robots stand and the keys held. */
function bruteForce(text) {
  const stride = text.indexOf('\n') + 1;
  const all = text.match(/[a-z]/g).length;
  const queue = [[[...text.matchAll(/@/g)].map(({ index }) => index), [], 0]];
  const seen = new Set();
  for (const [robots, keys, steps] of queue) {
    if (keys.length === all) return `${steps}`;
    robots.forEach((at, robot) => {
      for (const to of [at - 1, at + 1, at - stride, at + stride]) {
        const mark = text[to];
        if (mark === '#' || (/[A-Z]/.test(mark) && !keys.includes(mark.toLowerCase()))) continue;
        const held = /[a-z]/.test(mark) && !keys.includes(mark) ? [...keys, mark].sort() : keys;
        const state = [robots.with(robot, to), held];
        if (!seen.has(`${state}`)) queue.push([...state, steps + 1]);
        seen.add(`${state}`);
      }
    });
  }
}

test('a longer route may avoid a door', async () => {
  expect(await solve(Day, '@Aa\n.#.\n...', { part: 1 })).toEqual({ part1: '6' });
});

test('a robot waits for a key that another finds', async () => {
  const text = [
    '#############',
    '#g#f.D#..h#l#',
    '#F###e#E###.#',
    '#dCba@#@BcIJ#',
    '#############',
    '#nK.L@#@G...#',
    '#M###N#H###.#',
    '#o#m..#i#jk.#',
    '#############',
  ].join('\n');
  expect(await solve(Day, text, { part: 2 })).toEqual({ part2: '72' });
});

test('it agrees with a brute force in vaults with loops', async () => {
  const random = new Random(18);
  for (let round = 0; round < 30; round++) {
    const rows = random.shuffle('@abcdABCD######..........').join('').match(/.{5}/g);
    const text = ['#####', ...rows, '#####'].map((row) => `#${row}#`).join('\n');
    const { part1 } = await solve(Day, text, { part: 1 }).catch(() => ({}));
    expect(part1).toBe(bruteForce(text));
  }
});
