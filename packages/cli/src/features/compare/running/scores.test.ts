import { sourceOf } from '@adventkit/core/host';
import { scoresOf } from './scores.js';

const [own, small] = ['own', 'small'].map((name) => ({ name, source: sourceOf(name) }));

function scoreOf(onOwn: string | object, onSmall?: string) {
  const answersTo = async (input: object) => {
    const given = input === own ? onOwn : onSmall;
    return {
      answers: new Map(typeof given === 'string' ? [[1, given]] : []),
      right: new Map([[1, input === own ? '5000' : '123']]),
      outcomes: typeof given === 'object' ? [{ kind: 'failed', part: 1, error: given }] : [],
    };
  };
  return scoresOf({ part: 1, name: 'part1' }, [own!, small!], answersTo as never).then((scores) =>
    scores.get(1),
  );
}

test('a right answer counts most on the input, and by its length on a small one', async () => {
  expect([await scoreOf('5000'), await scoreOf('0', '123')]).toEqual([Infinity, 3]);
});

test('a function that is too slow has the least score, and one that refuses its argument has none', async () => {
  const refused = { message: 'the program ended with status 1:\nday1.py:3 TypeError' };
  expect(await scoreOf({ message: 'the program did not end', timedOut: true })).toBe(Number.MIN_VALUE);
  expect(await scoreOf(refused)).toBeUndefined();
});
