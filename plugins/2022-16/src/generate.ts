import { scaled, type Random } from '@adventkit/core';
import { range, times } from '@adventkit/lib/collections';

/** The search is exponential in the valves that flow, and many solutions keep all the valves in 64 bits. */
const [MOST_FLOWING, MOST_STUCK] = [15, 42];

/**
 * Valves with different rates, joined both ways through corridors of stuck ones, with dead ends and loops.
 * AA is stuck, and is not on the first line.
 */
export function generate(random: Random, scale: number): string {
  const flowing = Math.min(scaled(MOST_FLOWING, Math.cbrt(scale), 4), MOST_FLOWING);
  const stuck = Math.min(scaled(MOST_STUCK, Math.sqrt(scale), 2), MOST_STUCK);
  const rates = [0, ...random.sample(range(3, 26), flowing)];
  const corridors = times(flowing, (i) => [random.int(Math.max(0, i - 4), i), i + 1]);
  while (corridors.length < Math.floor(1.5 * flowing) - 1) {
    const [from, to] = random.sample(range(flowing + 1), 2);
    if (!corridors.some((ends) => ends.includes(from!) && ends.includes(to!))) corridors.push([from!, to!]);
  }
  const turns = random.shuffle(corridors);
  for (let i = 0; i < stuck; i++) {
    const corridor = random.chance(0.9) ? turns[i % turns.length]! : random.pick(turns);
    corridor.splice(1, 0, rates.push(0) - 1);
  }

  const names = ['AA', ...random.names(rates.length - 1, 2, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', ['AA'])];
  const lines = rates.map((rate, valve) => {
    const near = corridors.flatMap((corridor) =>
      corridor.filter((_, i) => corridor[i - 1] === valve || corridor[i + 1] === valve),
    );
    const lead = near.length === 1 ? 'tunnel leads to valve' : 'tunnels lead to valves';
    return `Valve ${names[valve]!} has flow rate=${rate}; ${lead} ${near.map((other) => names[other]).join(', ')}`;
  });
  return random
    .shuffle(lines.slice(1))
    .toSpliced(random.int(1, lines.length - 1), 0, lines[0]!)
    .join('\n');
}
