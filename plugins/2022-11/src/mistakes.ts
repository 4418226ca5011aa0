import { mistakes } from '@adventkit/core';
import Working, { commonMultiple, monkeyBusiness } from './explain.js';

export default mistakes(Working, [
  {
    name: 'worry in 32 bits',
    if: 'a worry level is kept in a signed 32-bit integer, which overflows when it is squared',
    part1: (monkeys, show) => monkeyBusiness(monkeys, show, 20, (worry) => BigInt.asIntN(32, worry) / 3n),
  },
  {
    name: 'modulus in part 1',
    if: "a worry level is reduced by the divisors' common multiple before it is divided by 3",
    part1(monkeys, show) {
      const modulus = commonMultiple(monkeys);
      return monkeyBusiness(monkeys, show, 20, (worry) => (worry % modulus) / 3n);
    },
  },
  {
    name: "the example's modulus",
    if: "worry levels are reduced by 96577, which suits only the example's divisors",
    part2: (monkeys, show) => monkeyBusiness(monkeys, show, 10_000, (worry) => worry % 96_577n),
  },
]);
