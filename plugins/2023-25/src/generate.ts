import { scaled, type Random } from '@adventkit/core';
import { DefaultMap, times, zip } from '@adventkit/lib/collections';

type Wire = [string, string];

/**
 * Two groups of different sizes, and three wires between six different components. Each group has two rings through all
 * of it, so no other cut is as small. A wire is listed once, and some components never start a line.
 */
export function generate(random: Random, scale: number): string {
  const size = scaled(720, scale, 6);
  const names = random.names(2 * size + random.int(1, Math.ceil(size / 10)), 3);
  const [left, right] = [names.slice(0, size), names.slice(size)];
  const bridges = zip(random.sample(left, 3), random.sample(right, 3));
  const lines = new DefaultMap<string, string[]>(() => []);
  for (const wire of random.shuffle([...group(random, left), ...group(random, right), ...bridges])) {
    const [from, to] = random.shuffle(wire) as Wire;
    lines.get(from).push(to);
  }
  return random
    .shuffle(lines)
    .map(([name, others]) => `${name}: ${others.join(' ')}`)
    .join('\n');
}

function group(random: Random, names: string[]): Wire[] {
  const ring = (): Wire[] => random.shuffle(names).map((name, i, all) => [name, all.at(i - 1)!]);
  const keyed = (wires: Wire[]): Map<string, Wire> =>
    new Map(wires.map((wire) => [wire.toSorted().join(), wire]));
  let rings: Wire[];
  do rings = [...ring(), ...ring()];
  while (keyed(rings).size < rings.length);
  const extras = times(names.length >> 2, (): Wire => [random.pick(names), random.pick(names)]);
  return [...keyed([...rings, ...extras.filter(([a, b]) => a !== b)]).values()];
}
