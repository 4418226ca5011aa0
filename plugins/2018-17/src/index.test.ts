import { Screen, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day, { allowsCut } from './index.js';

testExamples(Day);

const cup = (left, right, top, bottom) =>
  `x=${left}, y=${top}..${bottom}\nx=${right}, y=${top}..${bottom}\ny=${bottom}, x=${left}..${right}`;

test('two streams fill one cup, and both then spill', async () => {
  expect(await solve(Day, `y=2, x=499..501\n${cup(496, 504, 5, 7)}`)).toEqual({ part1: '35', part2: '14' });
});

test('water falls through a gap of one column beside separate clay', async () => {
  expect(await solve(Day, `${cup(499, 501, 3, 4)}\nx=503, y=2..4`)).toEqual({ part1: '10', part2: '1' });
});

test('water that is all wet already may still have to settle', async () => {
  expect(await solve(Day, cup(499, 501, 2, 9))).toEqual({ part1: '23', part2: '7' });
});

test('frames follow the water, at no more than 300 by 300', async () => {
  const frames = [];
  await solve(Day, cup(499, 501, 900, 901), {
    part: 1,
    replace: [[Screen, { show: (frame) => frames.push(frame()) }]],
  });
  const rows = frames.at(-1).split('\n');
  expect([rows.length, ...rows.slice(-3)]).toEqual([300, '|||||', '|#~#|', '|###|']);
});

test('in a cut input, a floor needs both its walls', () => {
  expect(
    ['x=498, y=2..5\nx=502, y=3..5\ny=5, x=498..502', 'x=498, y=2..5\ny=5, x=498..502'].map(allowsCut),
  ).toEqual([true, false]);
});
