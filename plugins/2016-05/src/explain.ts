import { Pool, working, type Show } from '@adventkit/core';
import { Md5, times } from '@adventkit/lib';
import Day from './index.js';

const LENGTH = 8;

/** Goes through the hashes that start with enough zeros. `fill` puts the two characters after those to use. */
async function crack(
  door: string,
  show: Show,
  zeros: number,
  fill: (password: string[], first: string, second: string) => void,
): Promise<string> {
  // Millions of hashes are too many for `hash`, so the library's `Md5` tries them in bulk.
  const hits = new Md5(new Pool()).hits(door, { zeros });
  const password = times(LENGTH, () => '_');
  while (password.includes('_')) {
    const { number, digest } = (await hits.next()).value;
    fill(password, digest[zeros]!, digest[zeros + 1]!);
    show.row({ index: number, MD5: digest, password: password.join('') });
  }
  return password.join('');
}

export default working(Day, {
  parse: (input) => input.text.trim(),
  part1: (door, show, { zeros }) =>
    crack(door, show, zeros, (password, character) => {
      password[password.indexOf('_')] = character;
    }),
  part2: (door, show, { zeros }) =>
    crack(door, show, zeros, (password, position, character) => {
      if (password[Number(position)] === '_') password[Number(position)] = character;
    }),
});
