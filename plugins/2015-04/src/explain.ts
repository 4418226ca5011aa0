import { hash } from 'node:crypto';
import { Pool, working, type Show } from '@adventkit/core';
import { Md5 } from '@adventkit/lib';
import Day from './index.js';

/** The first number whose hash has each count of zeros, up to the count that is wanted. */
async function mine(key: string, show: Show, wanted: number): Promise<number> {
  // Millions of hashes are too many for `hash`, so the library's `Md5` tries them in bulk.
  const md5 = new Md5(new Pool());
  let number = 1;
  for (let zeros = 1; zeros <= wanted; zeros++) {
    number = (await md5.first(key, { zeros, from: number })).number;
    show.row({ zeros, 'lowest number': number, hashed: key + number, MD5: hash('md5', key + number) });
  }
  return number;
}

export default working(Day, {
  part1: (key, show, { zeros }) => mine(key, show, zeros),
  part2: (key, show, { moreZeros }) => mine(key, show, moreZeros),
});
