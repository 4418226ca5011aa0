import { Random, solve } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { testExamples } from '@adventkit/testing';
import Day from './index.js';

testExamples(Day);

function byBlocks(map) {
  const blocks = [...map].flatMap((size, i) => Array(Number(size)).fill(i % 2 ? -1 : i / 2));
  const [packed, whole] = [[...blocks], [...blocks]];
  for (let gap; (gap = packed.indexOf(-1)) >= 0;) {
    const last = packed.pop();
    if (gap < packed.length) packed[gap] = last;
  }
  for (let id = map.length >> 1; id > 0; id--) {
    const [from, size] = [whole.indexOf(id), Number(map[2 * id])];
    const to = whole.findIndex(
      (_, at) => at < from && whole.slice(at, at + size).every((block) => block < 0),
    );
    if (to >= 0) whole.fill(-1, from, from + size).fill(id, to, to + size);
  }
  const checksum = (disk: number[]) => String(sum(disk, (id, at) => Math.max(id, 0) * at));
  return { part1: checksum(packed), part2: checksum(whole) };
}

test('it agrees with moving single blocks, even past empty files', async () => {
  const random = new Random(1);
  for (let round = 0; round < 30; round++) {
    const map = random.text(2 * random.int(0, 13) + 1, '00123459');
    expect(await solve(Day, map)).toEqual(byBlocks(map));
  }
});

test('a map that ends with free space gets a warning', async () => {
  expect((await solve(Day, '1213')).warnings).toEqual([expect.stringMatching(/cut short/)]);
});
