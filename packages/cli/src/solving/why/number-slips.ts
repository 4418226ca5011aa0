import { integerIn } from './verdict.js';

/** A mistake that any day can have. */
export interface Slip {
  readonly name: string;
  /** The rest of the sentence "You get exactly this if …". */
  readonly if: string;
}

export const OFF_BY_ONE = 'off by one';

const WORD = 2n ** 32n;

/** What turns the right answer into this wrong one, if the two numbers alone can tell. */
export function numberSlip(given: string, right: string): Slip | undefined {
  const exact = integerIn(right);
  if (exact === undefined) return undefined;
  const rounded = Number(exact);
  // A double is printed in full, or with as few digits as identify it, and perhaps with an exponent.
  if (!Number.isSafeInteger(rounded) && Number.isFinite(rounded) && Number(given) === rounded)
    if (given === String(BigInt(rounded)) || given === String(rounded) || /e/i.test(given))
      return { name: 'rounded', if: 'the answer is rounded to a double, which is exact only up to 2^53' };

  const number = integerIn(given);
  if (number === undefined) return undefined;
  if (number === exact)
    return { name: 'leading zeros', if: 'zeros at the front of the answer are lost or added' };
  if (number === BigInt.asIntN(32, exact) || number === BigInt.asUintN(32, exact)) {
    const kind = number < 0n ? 'a signed' : number >= WORD / 2n ? 'an unsigned' : 'a';
    return { name: '32-bit overflow', if: `the answer overflows ${kind} 32-bit integer` };
  }
  if ((number - exact) % WORD === 0n)
    return {
      name: '32-bit overflow',
      if: 'a value on the way overflows 32 bits: the answer is off by a multiple of 2^32',
    };
  if (number === exact + 1n) return { name: OFF_BY_ONE, if: 'you count one too many' };
  if (number === exact - 1n) return { name: OFF_BY_ONE, if: 'you count one too few' };
  return undefined;
}
