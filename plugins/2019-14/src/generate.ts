import { scaled, type Random } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';

/** `cost` is the ore in one unit, if nothing is left over. */
interface Chemical {
  readonly name: string;
  readonly cost: number;
}

/**
 * Reactions in no order, all needed for the one unit of FUEL, that share their inputs and leave some over. That unit
 * takes about as much ore as a real one at every scale, so a search with ordinary bounds finds part 2.
 */
export function generate(random: Random, scale: number): string {
  const names = random.names(scaled(56, scale, 4), 4, 'BCDFGHJKLMNPQRSTVWXZ');
  const basics = Math.max(2, Math.round(names.length / 14));
  const made: Chemical[] = [];
  const unused = new Set<Chemical>();
  const lines = names.map((name, index) => {
    const batch = random.int(1, 9);
    const inputs =
      index < basics
        ? [{ name: 'ORE', cost: 1 }]
        : random.sample(made, Math.min(random.pick([1, 2, 2, 3, 5]), made.length));
    // What no reaction uses goes into FUEL, which has about seven inputs in a real list.
    const [oldest] = unused;
    if (index >= basics && unused.size >= 7 && !inputs.includes(oldest!)) inputs[0] = oldest!;
    const amounts = inputs.map(({ cost }) =>
      index < basics ? random.int(100, 199) : random.int(1, Math.min(Math.ceil(2000 / cost), 20)),
    );
    const chemical = { name, cost: sum(inputs, ({ cost }, at) => Math.ceil(cost * amounts[at]!)) / batch };
    for (const input of inputs) unused.delete(input);
    unused.add(chemical);
    made.push(chemical);
    return `${inputs.map((input, at) => `${amounts[at]} ${input.name}`).join(', ')} => ${batch} ${name}`;
  });
  const last = [...unused].map(
    ({ name, cost }) => `${Math.ceil(random.int(2e5, 8e5) / unused.size / cost)} ${name}`,
  );
  return random.shuffle([...lines, `${last.join(', ')} => 1 FUEL`]).join('\n');
}
