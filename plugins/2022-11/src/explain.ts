import { working, type Integer, type Show } from '@adventkit/core';
import { exactProduct, lcm, topN } from '@adventkit/lib';
import Day from './index.js';
import type { Monkey } from './monkeys.js';

export function monkeyBusiness(
  monkeys: Monkey[],
  show: Show,
  rounds: number,
  calm: (worry: bigint) => bigint,
): Integer {
  const held = monkeys.map(({ items }) => items.map(BigInt));
  const inspections = monkeys.map(() => 0);
  for (let round = 1; round <= rounds; round++) {
    monkeys.forEach(({ multiplies, operand, divisor, ifTrue, ifFalse }, monkey) => {
      for (const item of held[monkey]!.splice(0)) {
        const raised = multiplies ? item * BigInt(operand ?? item) : item + BigInt(operand ?? item);
        const calmed = calm(raised);
        const target = calmed % BigInt(divisor) === 0n ? ifTrue : ifFalse;
        held[target]!.push(calmed);
        inspections[monkey]!++;
        if (round === 1) show.row({ round, monkey, inspects: item, raised, calmed, 'throws to': target });
      }
    });
    if (round <= 10 || round === 20 || round % 1000 === 0)
      show.row({ 'after round': round, 'inspections by each monkey': inspections });
  }
  show.note(`The two most active monkeys inspected ${topN(inspections, 2).join(' and ')} items.`);
  return exactProduct(topN(inspections, 2));
}

export const commonMultiple = (monkeys: Monkey[]): bigint =>
  BigInt(lcm(monkeys.map(({ divisor }) => divisor)));

export default working(Day, {
  part1: (monkeys, show) => monkeyBusiness(monkeys, show, 20, (worry) => worry / 3n),
  part2(monkeys, show) {
    const modulus = commonMultiple(monkeys);
    show.note(`Every divisor divides ${modulus}, so a worry level modulo that passes the same tests.`);
    return monkeyBusiness(monkeys, show, 10_000, (worry) => worry % modulus);
  },
});
