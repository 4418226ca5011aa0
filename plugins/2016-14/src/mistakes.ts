import { mistakes } from '@adventkit/core';
import { sortBy } from '@adventkit/lib';
import Working, { findKeys, RULES } from './explain.js';

// These spoil part 2 as well, but its hashes take too long to try.
export default mistakes(Working, [
  {
    name: 'every triple',
    if: 'any triple in a hash can make it a key, and not only the first',
    async part1(salt, show, { keys }) {
      const triplesOf = (digest: string): string[] => digest.match(/(.)(?=\1\1)/g) ?? [];
      return (await findKeys(salt, show, keys, 0, { ...RULES, triplesOf })).at(-1)!.index;
    },
  },
  {
    name: 'a hash confirms itself',
    if: "the search for five in a row starts at the triple's own hash",
    failsExamples: [1],
    part1: async (salt, show, { keys }) =>
      (await findKeys(salt, show, keys, 0, { ...RULES, nearest: 0 })).at(-1)!.index,
  },
  {
    name: 'keys as they are confirmed',
    if: 'keys are counted in the order in which their five in a row turns up, and not by their own index',
    failsExamples: [1],
    async part1(salt, show, { keys }) {
      const found = await findKeys(salt, show, keys + 32, 0);
      return sortBy(found, ({ five }) => five)[keys - 1]!.index;
    },
  },
]);
