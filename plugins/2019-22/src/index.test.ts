import { solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test.each([
  'cut 3',
  'deal into new stack',
  'deal with increment 7\ncut -4\ndeal into new stack\ncut 9\ndeal with increment 11',
])('it agrees with a real deck on %j', async (text) => {
  let deck = [...Array(30).keys()];
  for (let repeats = 1; repeats <= 7; repeats++) {
    for (const line of text.split('\n')) {
      const n = Number(line.split(' ').at(-1));
      if (line.startsWith('cut')) deck = [...deck.slice(n), ...deck.slice(0, n)];
      else if (line.endsWith('stack')) deck.reverse();
      else [...deck].forEach((card, at) => (deck[(at * n) % 30] = card));
    }
    const params = { hugeDeck: 30, repeats, position: 8 };
    expect(await solve(Day, text, { part: 2, params })).toEqual({ part2: `${deck[8]}` });
  }
});

test('an increment that shares a factor with the deck is refused', async () => {
  await expect(solve(Day, 'deal with increment 10007')).rejects.toThrow(/to one position/);
});
