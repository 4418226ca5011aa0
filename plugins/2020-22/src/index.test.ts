import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

const deal = (one, two) => ['Player 1:', ...one, '', 'Player 2:', ...two].join('\n');

const score = (cards) => String(cards.reduce((total, card, at) => total + card * (cards.length - at), 0));

function playInFull(one, two) {
  const seen = new Set();
  while (one.length > 0 && two.length > 0 && !seen.has(`${one}|${two}`)) {
    seen.add(`${one}|${two}`);
    const [a, b] = [one.shift(), two.shift()];
    const recurses = a <= one.length && b <= two.length;
    if (recurses ? playInFull(one.slice(0, a), two.slice(0, b)) === 1 : a > b) one.push(a, b);
    else two.push(b, a);
  }
  return one.length > 0 ? 1 : 2;
}

test('a game that repeats has no plain winner, and is scored where it first does', async () => {
  const text = deal([43, 19], [2, 29, 14]);
  await expect(solve(Day, text)).rejects.toThrow(/never ends/);
  expect(await solve(Day, text, { part: 2 })).toEqual({ part2: '105' });
});

test('small deals agree with playing every sub-game', async () => {
  const random = new Random(1);
  for (let round = 0; round < 40; round++) {
    const one = random.shuffle(Array.from({ length: random.int(9, 16) }, (_, card) => card + 1));
    const two = one.splice(random.int(4, 7));
    const { part2 } = await solve(Day, deal(one, two), { part: 2 });
    expect(part2).toBe(score(playInFull(one, two) === 1 ? one : two));
  }
});

test('a repeat needs both decks to come again', async () => {
  const one = [23, 6, 9, 2, 19, 16, 17, 4, 13, 5, 15, 11];
  const two = [20, 3, 21, 1, 22, 14, 18, 7, 8, 12, 10, 24];
  const { part2 } = await solve(Day, deal(one, two), { part: 2 });
  expect(part2).toBe(score(playInFull(one, two) === 1 ? one : two));
});
