import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { crossings, type Move } from './wires.js';

/**
 * The wires leave the port in opposite directions, turn at every move, never come back to it, and cross twice or
 * more. One turns at even coordinates and the other at odd ones, so they only ever meet at right angles.
 */
export function generate(random: Random, scale: number): string {
  const moves = scaled(301, scale, 6);
  const reach = scaled(499, Math.min(scale, 1) ** 0.75, 4);
  for (;;) {
    const [first, second] = [wire(random, moves, reach, 0), wire(random, moves, reach, 1)];
    if (crossings(first, second).length < 2) continue;
    return [first, second].map((path) => path.map((move) => move.join('')).join()).join('\n');
  }
}

function wire(random: Random, moves: number, reach: number, parity: number): Move[] {
  const at = [0, 0];
  return times(moves, (index) => {
    const axis = index % 2;
    const from = at[axis]!;
    let step: number;
    do {
      const sign = index === 0 ? 1 - 2 * parity : random.pick([-1, 1]);
      step = sign * (2 * random.int(1, reach) - (index < 2 ? parity : 0));
    } while (from + step === 0);
    at[axis] = from + step;
    return [(step > 0 ? 'RU' : 'LD')[axis]!, Math.abs(step)];
  });
}
