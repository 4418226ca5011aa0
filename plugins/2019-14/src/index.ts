// Space Stoichiometry: https://adventofcode.com/2019/day/14
// When each chemical is dealt with after all that use it, its whole demand is known and is rounded up to batches
// once. More fuel never takes less ore, so part 2 is a binary search.
import { bigint, here, list, pattern, refuse, Solution, word, type Input } from '@adventkit/core';
import { Graph, topologicalOrder } from '@adventkit/lib/graphs';
import { firstWhere } from '@adventkit/lib/search';

export { generate } from './generate.js';

const params = { ore: 1_000_000_000_000 };
type Params = typeof params;

/** Chemicals are numbered: ORE is 0 and FUEL is 1. */
interface Reaction {
  readonly name: string;
  readonly product: number;
  readonly batch: bigint;
  readonly inputs: { chemical: number; amount: bigint }[];
}

export const ORE = 0;
export const FUEL = 1;

export default class SpaceStoichiometry extends Solution<Reaction[], Params> {
  static params = params;
  static parseOnce = true;

  parse(input: Input): Reaction[] {
    const term = pattern`${here}${bigint.where((amount) => amount > 0n, 'an amount from 1')} ${word}`;
    const lines = input.each`${list(term, ',')} => ${term}`;
    const uses = new Graph<string>({ directed: true, nodes: ['ORE', 'FUEL'] });
    const byProduct = new Map<string, Reaction>();
    for (const [terms, [place, batch, name]] of lines) {
      if (name === 'ORE' || byProduct.has(name)) place.fail(`${name} already has a source`);
      for (const [, , used] of terms) uses.connect(name, used);
      const inputs = terms.map(([, amount, used]) => ({ chemical: uses.idOf(used), amount }));
      byProduct.set(name, { name, product: uses.idOf(name), batch, inputs });
    }
    for (const [place, , name] of lines.flatMap(([terms]) => terms)) {
      if (name !== 'ORE' && !byProduct.has(name)) place.fail(`no reaction makes ${name}`);
    }
    if (!byProduct.has('FUEL')) input.fail('no reaction makes FUEL');
    const order = topologicalOrder(uses) ?? input.fail('the reactions run in a circle');
    return order.flatMap((name) => byProduct.get(name) ?? []);
  }

  part1(reactions: Reaction[]): bigint {
    return oreFor(1, reactions);
  }

  part2(reactions: Reaction[], { ore }: Params): number {
    // Leftovers only help, so at least this much can be made.
    const least = Number(BigInt(ore) / oreFor(1, reactions));
    const tooMuch = firstWhere(least + 1, Infinity, (fuel) => oreFor(fuel, reactions) > ore);
    return (tooMuch ?? refuse('the ore makes more fuel than can be counted')) - 1;
  }
}

function oreFor(fuel: number, reactions: Reaction[]): bigint {
  const demand = new Array<bigint>(reactions.length + 1).fill(0n);
  demand[FUEL] = BigInt(fuel);
  for (const { product, batch, inputs } of reactions) {
    const batches = (demand[product]! + batch - 1n) / batch;
    for (const { chemical, amount } of inputs) demand[chemical]! += batches * amount;
  }
  return demand[ORE]!;
}
