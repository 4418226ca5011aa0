import { InputError, type Input, type Integer } from '@adventkit/core';
import { narrow } from '../numbers/exact.js';

/** The words of a program, which are integers of any size between commas. */
export function readProgram(source: Input): Integer[] {
  try {
    const words = source.ints(',');
    if (words.length > 0) return words;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  // The slower reader takes a word past 2^53, and rejects anything else that stopped the quick one.
  return source.split(',').map((word) => narrow(word.bigint()));
}

/** Rejects a program at the word that has this address, or at its last word if the address is beyond it. */
export function failAt(source: Input, address: Integer, message: string): never {
  const words = source.split(',');
  const word = words[Number(address)] ?? words.at(-1)!;
  return word.trim().fail(`${message} (at address ${address})`);
}
