import type { Random } from '@adventkit/core';
import { randomProgram } from '@adventkit/lib/device';
import { HASH_LOOP } from './hash-loop.js';

const SELF_TEST = `
  seti 123 _ hash
  bani hash 456 hash
  eqri hash 72 hash
  addr hash ip ip
  seti 0 0 ip
  seti 0 _ hash`;

const CHECK = `
  eqrr hash key x
  addr x ip ip
  seti 5 _ ip`;

/** The shape of real programs, with other registers and another seed for the hash. */
export function generate(random: Random): string {
  const constants = { key: 0, $seed: random.int(100_000, 2 ** 24 - 1), $factor: 65_899 };
  return randomProgram(random, [SELF_TEST, HASH_LOOP, CHECK], constants);
}

/** Solutions count on what the program does, which any cut would change. */
export const allowsCut = false;
