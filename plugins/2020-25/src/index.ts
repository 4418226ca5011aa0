// Combo Breaker: https://adventofcode.com/2020/day/25
// A loop size is a discrete logarithm, and every key has one, since 7 is a primitive root of the modulus. The powers
// of 7 repeat after 20201226 = 174 × 116099 loops, so it is enough to find its remainder by each factor, among far
// fewer powers (Pohlig and Hellman's method). For each, baby steps list the first few powers, and giant steps divide
// the key by that many at once until it is in the list.
import { between, Solution, type Input } from '@adventkit/core';
import { modInverse, modPower, remainderTheorem } from '@adventkit/lib/numbers';
import { MODULUS, SUBJECT } from './handshake.js';

export { generate } from './generate.js';

type Keys = [card: number, door: number];

/** These have no common divisor, and their product is `MODULUS - 1`. */
const FACTORS = [174, 116_099];

export default class ComboBreaker extends Solution<Keys> {
  parse(input: Input): Keys {
    const key = between(1, MODULUS - 1);
    return input.read`${key}\n${key}`;
  }

  part1([card, door]: Keys): number {
    return modPower(door, loopSize(card), MODULUS);
  }
}

function loopSize(key: number): number {
  const remainders = FACTORS.map((factor) => {
    // Raised to this power, numbers repeat after `factor` loops.
    const power = (MODULUS - 1) / factor;
    const remainder = logarithm(modPower(SUBJECT, power, MODULUS), modPower(key, power, MODULUS), factor);
    return { remainder, modulus: factor };
  });
  return Number(remainderTheorem(remainders)!.remainder);
}

function logarithm(base: number, key: number, period: number): number {
  const stride = Math.ceil(Math.sqrt(period));
  const exponents = new Map<number, number>();
  for (let loops = 0, power = 1; loops < stride; loops++, power = (power * base) % MODULUS)
    exponents.set(power, loops);

  const giantStep = modInverse(modPower(base, stride, MODULUS), MODULUS);
  let loops = 0;
  for (; !exponents.has(key); loops += stride) key = (key * giantStep) % MODULUS;
  return loops + exponents.get(key)!;
}
