// Combo Breaker: https://adventofcode.com/2020/day/25
// A loop size is a discrete logarithm. Baby steps list the first few powers of 7, and giant steps divide the key by
// that many at once until it is in the list. Every key has one, since 7 is a primitive root of the modulus.
import { between, Solution, type Input } from '@adventkit/core';
import { modInverse, modPower } from '@adventkit/lib/numbers';
import { MODULUS, SUBJECT } from './handshake.js';

export { generate } from './generate.js';

type Keys = [card: number, door: number];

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
  const stride = Math.ceil(Math.sqrt(MODULUS));
  const exponents = new Map<number, number>();
  for (let loops = 0, power = 1; loops < stride; loops++, power = (power * SUBJECT) % MODULUS)
    exponents.set(power, loops);

  const giantStep = modInverse(modPower(SUBJECT, stride, MODULUS), MODULUS);
  let loops = 0;
  for (; !exponents.has(key); loops += stride) key = (key * giantStep) % MODULUS;
  return loops + exponents.get(key)!;
}
