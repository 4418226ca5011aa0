import { scaled, type Random } from '@adventkit/core';

/**
 * A shuffled chain of stages from b to a, each of which uses its input more than once. As in real circuits, no shift
 * overflows 16 bits, and what NOT gives goes only to an AND. A number can be AND's first input, and c is given 0. The
 * size is capped, so names have two letters and recursion is shallow.
 */
export function generate(random: Random, scale: number): string {
  const stages = Math.min(scaled(42, scale), 70);
  const names = random.names(8 * stages + 2, 2);
  const lines = [`${random.int(1, 0xffff)} -> b`, '0 -> c'];
  const wire = (gate: string): string => {
    const name = names.pop()!;
    lines.push(`${gate} -> ${name}`);
    return name;
  };
  let last = 'b';
  for (let stage = 0; stage < stages; stage++) {
    const lowest = wire(`1 AND ${last}`);
    const shifted = wire(`${last} RSHIFT ${random.pick([2, 3, 5])}`);
    const other = wire(`${shifted} OR ${wire(`${lowest} LSHIFT 15`)}`);
    const notBoth = wire(`NOT ${wire(`${last} AND ${other}`)}`);
    last = wire(`${wire(`${last} OR ${other}`)} AND ${notBoth}`);
  }
  last = wire(`${last} OR ${wire('c LSHIFT 1')}`);
  return random.shuffle([...lines, `${last} -> a`]).join('\n');
}
