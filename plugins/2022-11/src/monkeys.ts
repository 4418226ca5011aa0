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

/** The same with no relief, by Brent's search for a cycle. No operation on a reduced worry level may pass 2^53. */
export function followInCycles(monkeys: Monkey[], rounds: number, modulus: number): number[] {
  const inspections = monkeys.map(() => 0);
  monkeys.forEach(({ items }, first) => {
    for (const item of items) {
      let [holder, worry] = [first, item % modulus];
      let mark = { round: 0, holder, worry, inspections: [...inspections] };
      for (let round = 0; round < rounds;) {
        const { multiplies, operand = worry, divisor, ifTrue, ifFalse } = monkeys[holder]!;
        inspections[holder]!++;
        worry = multiplies ? worry * operand : worry + operand;
        // This is `%`, which is slow past 32 bits.
        if (worry >= modulus) worry -= Math.floor(worry / modulus) * modulus;
        // The modulus's square is exact, so a reduced level fits 32 bits.
        const next = (worry | 0) % divisor === 0 ? ifTrue : ifFalse;
        const endsRound = next < holder;
        holder = next;
        if (!endsRound) continue;

        round++;
        if (worry === mark.worry && holder === mark.holder) {
          const length = round - mark.round;
          const turns = Math.floor((rounds - round) / length);
          for (let i = 0; i < monkeys.length; i++)
            inspections[i]! += turns * (inspections[i]! - mark.inspections[i]!);
          round += turns * length;
        } else if (round > 2 * mark.round) mark = { round, holder, worry, inspections: [...inspections] };
      }
    }
  });
  return inspections;
}
