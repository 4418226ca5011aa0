import { solve } from '@adventkit/core';
import { hash } from 'node:crypto';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

test('only the first character for a position counts, and indices start at 0', async () => {
  const digests = Array.from({ length: 500 }, (_, index) => hash('md5', `door${index}`));
  expect(await solve(Day, 'door', { params: { zeros: 0 } })).toEqual({
    part1: digests
      .slice(0, 8)
      .map((digest) => digest[0])
      .join(''),
    part2: [...'01234567'].map((place) => digests.find((digest) => digest[0] === place)[1]).join(''),
  });
});
