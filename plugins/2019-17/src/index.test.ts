import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';
import { compress } from './compress.js';

testExamples(Day);

const expand = (line) => line.replace(/\d+/g, (steps) => 'F'.repeat(steps)).replaceAll(',', '');

function expectToFit(route) {
  const [main, ...functions] = compress(route);
  expect([main, ...functions].map((line) => line.length <= 20)).toEqual([true, true, true, true]);
  expect(expand(main.replace(/[ABC]/g, (name) => functions['ABC'.indexOf(name)]))).toBe(route);
}

test('a route shorter than one function fits', () => expectToFit('RFFLF'));

test('any route made of three functions fits, even where they meet within a straight stretch', () => {
  const random = new Random(17);
  for (let round = 0; round < 8; round++) {
    const moves = () => Array.from({ length: 4 }, () => `${random.pick('LR')},${random.int(2, 6)}`).join();
    const functions = [moves(), moves(), round % 2 === 0 ? moves() : `2,${moves()}`].map(expand);
    expectToFit(Array.from({ length: 10 }, () => random.pick(functions)).join(''));
  }
});

test('a route with no repeats does not fit', () => {
  expect(compress(Array.from({ length: 30 }, (_, i) => `L${'R'.repeat(i)}F`).join(''))).toBeUndefined();
});

test('the program may use memory far past its end', async () => {
  const picture = [...'.#.\n###\n.^.\n'].map((mark) => `1101,0,${mark.charCodeAt(0)},9000,4,9000`);
  expect(await solve(Day, `${picture},99`, { part: 1 })).toEqual({ part1: '1' });
});
