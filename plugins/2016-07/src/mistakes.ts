import { mistakes } from '@adventkit/core';
import Working, { countSsl, countTls, RULES } from './explain.js';

const JOINED: typeof RULES = {
  ...RULES,
  inside: (address) => [RULES.inside(address).join('')],
  outside: (address) => [RULES.outside(address).join('')],
};
const FIRST_BRACKETS: typeof RULES = { ...RULES, inside: (address) => RULES.inside(address).slice(0, 1) };

export default mistakes(Working, [
  {
    name: 'four of one letter',
    if: 'four of one letter, such as aaaa, count as an ABBA',
    failsExamples: [1],
    part1: (addresses, show) =>
      countTls(addresses, show, { ...RULES, mirrors: (sequence) => sequence.match(/(.)(.)\2\1/g) ?? [] }),
  },
  {
    name: 'only the first brackets',
    if: 'only the first pair of brackets in an address is looked into',
    part1: (addresses, show) => countTls(addresses, show, FIRST_BRACKETS),
    part2: (addresses, show) => countSsl(addresses, show, FIRST_BRACKETS),
  },
  {
    name: 'sequences joined',
    if: 'the sequences on each side of the brackets are joined up, so that a pattern can span two of them',
    part1: (addresses, show) => countTls(addresses, show, JOINED),
    part2: (addresses, show) => countSsl(addresses, show, JOINED),
  },
  {
    name: 'no overlaps',
    if: 'the search goes on from the end of each ABA, and misses one that overlaps it',
    failsExamples: [2],
    part2: (addresses, show) =>
      countSsl(addresses, show, { ...RULES, mirrors: (sequence) => sequence.match(/(.)(?!\1).\1/g) ?? [] }),
  },
]);
