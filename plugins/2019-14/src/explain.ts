import { Show, working, type DataOf } from '@adventkit/core';
import { DefaultMap, firstWhere } from '@adventkit/lib';
import Day, { FUEL, ORE } from './index.js';

type Reactions = DataOf<typeof Day>;

/** Makes each chemical when it is wanted, using up what is left over from before. */
export function oreFor(fuel: number, reactions: Reactions, show: Show, keepsLeftovers = true): bigint {
  const spare = new DefaultMap<number, bigint>(() => 0n);
  const runs = new DefaultMap<number, bigint>(() => 0n);
  const make = (chemical: number, amount: bigint): bigint => {
    if (chemical === ORE) return amount;
    const { batch, inputs } = reactions.find(({ product }) => product === chemical)!;
    const missing = amount - spare.get(chemical);
    const batches = missing > 0n ? (missing + batch - 1n) / batch : 0n;
    if (keepsLeftovers) spare.set(chemical, batches * batch - missing);
    runs.set(chemical, runs.get(chemical) + batches);
    return batches === 0n
      ? 0n
      : inputs.reduce((ore, input) => ore + make(input.chemical, batches * input.amount), 0n);
  };
  const ore = make(FUEL, BigInt(fuel));
  for (const { name, product, batch } of reactions) {
    const [made, left] = [runs.get(product) * batch, spare.get(product)];
    show.row({ chemical: name, needed: made - left, reactions: runs.get(product), made, 'left over': left });
  }
  show.note(`${fuel} FUEL takes ${ore} ORE.`);
  return ore;
}

export default working(Day, {
  part1: (reactions, show) => oreFor(1, reactions, show),
  part2(reactions, show, { ore }) {
    const fuel = firstWhere(1, Infinity, (amount) => oreFor(amount, reactions, new Show()) > ore)! - 1;
    oreFor(fuel, reactions, show);
    show.note(`One more would take ${oreFor(fuel + 1, reactions, new Show())}, which is over ${ore}.`);
    return fuel;
  },
});
