import { Random, solve } from '@adventkit/core';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

function slowly(data, disk) {
  while (data.length < disk)
    data += `0${[...data]
      .reverse()
      .map((bit) => 1 - bit)
      .join('')}`;
  data = data.slice(0, disk);
  while (data.length % 2 === 0) data = data.replace(/../g, ([a, b]) => (a === b ? '1' : '0'));
  return data;
}

test('it agrees with filling the disk, and keeps leading zeros', async () => {
  const random = new Random(1);
  for (let round = 0; round < 40; round++) {
    const [seed, secondDisk] = [random.text(random.int(1, 20), '01'), 2 * random.int(1, 64)];
    expect(await solve(Day, seed, { params: { secondDisk } })).toEqual({
      part1: slowly(seed, 272),
      part2: slowly(seed, secondDisk),
    });
  }
});

test('a disk of odd length is refused', async () => {
  await expect(solve(Day, '1', { params: { firstDisk: 7 } })).rejects.toThrow(/length 7 has no checksum/);
});
