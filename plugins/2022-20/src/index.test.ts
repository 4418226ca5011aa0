import { testExamples } from '@adventkit/testing';
import { BlockList } from './block-list.js';
import Day from './index.js';

testExamples(Day);

test('a block that fills is dealt out again', () => {
  const list = new BlockList(200);
  for (let item = 0; item < 200; item++) {
    expect(list.remove(item)).toBe(item);
    list.insert(item, 0);
  }
  expect([...list.items()]).toEqual(Array.from({ length: 200 }, (_, i) => 199 - i));
});
