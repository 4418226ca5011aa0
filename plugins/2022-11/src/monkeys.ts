import { findLoop } from '@adventkit/lib/search';

/** With no operand, a monkey uses the worry level twice. */
export interface Monkey {
  items: number[];
  readonly multiplies: boolean;
  readonly operand: number | undefined;
  readonly divisor: number;
  readonly ifTrue: number;
  readonly ifFalse: number;
}

/** Each monkey's inspections, throw by throw, at any size. A throw to an earlier monkey ends an item's round. */
export function followCalmly(monkeys: Monkey[], rounds: number, relief: bigint, modulus: bigint): number[] {
  const inspections = monkeys.map(() => 0);
  const operands = monkeys.map(({ operand }) => (operand === undefined ? undefined : BigInt(operand)));
  const divisors = monkeys.map(({ divisor }) => BigInt(divisor));
  monkeys.forEach(({ items }, first) => {
    for (const item of items) {
      for (let holder = first, worry = BigInt(item), round = 0; round < rounds;) {
        const { multiplies, ifTrue, ifFalse } = monkeys[holder]!;
        const operand = operands[holder] ?? worry;
        inspections[holder]!++;
        worry = (multiplies ? worry * operand : worry + operand) / relief;
        if (worry >= modulus) worry %= modulus;
        const next = worry % divisors[holder]! === 0n ? ifTrue : ifFalse;
        if (next < holder) round++;
        holder = next;
      }
    }
  });
  return inspections;
}

/** The same with no relief, skipping the whole turns of each item's loop. No operation on a reduced worry level may pass 2^53. */
export function followInCycles(monkeys: Monkey[], rounds: number, modulus: number): number[] {
  const inspections = monkeys.map(() => 0);
  monkeys.forEach(({ items }, holder) => {
    for (const worry of items) {
      const item = { holder, worry: worry % modulus };
      const loop = findLoop({
        step: () => playRound(monkeys, modulus, item, inspections),
        save: () => ({ holder: item.holder, worry: item.worry, inspections: [...inspections] }),
        isBackAt: (saved) => item.worry === saved.worry && item.holder === saved.holder,
        maxSteps: rounds,
      });
      if (!loop) continue;
      const { length, steps, saved } = loop;
      const turns = Math.floor((rounds - steps) / length);
      saved.inspections.forEach((before, i) => (inspections[i]! += turns * (inspections[i]! - before)));
      for (let left = (rounds - steps) % length; left > 0; left--)
        playRound(monkeys, modulus, item, inspections);
    }
  });
  return inspections;
}

/** Throws one item on, until it goes to an earlier monkey. */
function playRound(
  monkeys: Monkey[],
  modulus: number,
  item: { holder: number; worry: number },
  inspections: number[],
): void {
  let { holder, worry } = item;
  for (let before = -1; holder >= before;) {
    const { multiplies, operand = worry, divisor, ifTrue, ifFalse } = monkeys[holder]!;
    inspections[holder]!++;
    worry = multiplies ? worry * operand : worry + operand;
    // This is `%`, which is slow past 32 bits.
    if (worry >= modulus) worry -= Math.floor(worry / modulus) * modulus;
    before = holder;
    // The modulus's square is exact, so a reduced level fits 32 bits.
    holder = (worry | 0) % divisor === 0 ? ifTrue : ifFalse;
  }
  item.holder = holder;
  item.worry = worry | 0;
}
