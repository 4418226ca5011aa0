import { Pool, working, type Show } from '@adventkit/core';
import { Md5 } from '@adventkit/lib';
import Day from './index.js';

export const RULES = {
  triplesOf: (digest: string): string[] => /(.)\1\1/.exec(digest)?.slice(1) ?? [],
  /** How far ahead the search for five in a row starts. */
  nearest: 1,
};

interface Key {
  readonly index: number;
  readonly five: number;
}

export async function findKeys(
  salt: string,
  show: Show,
  wanted: number,
  rehashes: number,
  { triplesOf, nearest } = RULES,
): Promise<Key[]> {
  // Stretching takes millions of hashes, so the library's `Md5` makes them in bulk.
  const md5 = new Md5(new Pool());
  const digests: string[] = [];
  const keys: Key[] = [];
  for (let index = 0; keys.length < wanted; index++) {
    const from = digests.length;
    if (from <= index + 1000) digests.push(...(await md5.series(salt, { from, to: from + 1001, rehashes })));
    for (const digit of triplesOf(digests[index]!)) {
      const ahead = digests
        .slice(index + nearest, index + 1001)
        .findIndex((digest) => digest.includes(digit.repeat(5)));
      if (ahead < 0) continue;
      const five = index + nearest + ahead;
      show.row({
        key: keys.push({ index, five }),
        index,
        hash: digests[index],
        triple: digit.repeat(3),
        'five at index': five,
      });
      break;
    }
  }
  return keys;
}

export default working(Day, {
  part1: async (salt, show, { keys }) => (await findKeys(salt, show, keys, 0)).at(-1)!.index,
  part2: async (salt, show, { keys, rehashes }) => (await findKeys(salt, show, keys, rehashes)).at(-1)!.index,
});
