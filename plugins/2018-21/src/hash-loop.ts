import { findShape, type Found, type Program, type Shortcut } from '@adventkit/lib/device';

/** This hashes the last hash again, a byte at a time. It divides by 256 by counting up to the quotient. */
export const HASH_LOOP = `
  bori hash 65536 bytes
  seti $seed _ hash
  bani bytes 255 x
  addr hash x hash
  bani hash 16777215 hash
  muli hash $factor hash
  bani hash 16777215 hash
  gtir 256 bytes x
  addr x ip ip
  addi ip 1 ip
  seti @21 _ ip
  seti 0 _ x
  addi x 1 y
  muli y 256 y
  gtrr y bytes y
  addr y ip ip
  addi ip 1 ip
  seti @19 _ ip
  addi x 1 x
  seti @11 _ ip
  setr x _ bytes
  seti @1 _ ip`;

export type HashLoop = Found<'hash' | 'bytes' | 'x' | 'y' | '$seed' | '$factor'>;

export const MASK = 2 ** 24 - 1;

/** Each place where a program has the hashing loop. */
export function hashLoops(program: Program): HashLoop[] {
  return findShape(program, HASH_LOOP);
}

export function hashShortcuts(loops: HashLoop[]): [start: number, shortcut: Shortcut][] {
  return loops.map(({ start, end, names }) => [
    start,
    (registers) => {
      const last = Number(registers[names.hash]);
      if (last > MASK) return undefined;
      registers[names.hash] = rehash(last, names.$seed & MASK, names.$factor & MASK);
      registers[names.bytes] = (last >> 16) | 1;
      registers[names.x] = registers[names.y] = 1;
      return end;
    },
  ]);
}

/** The last new value among a hash, its own hash, and so on. Floyd's method finds it with no record of the others. */
export function lastNewHash(first: number, { names }: HashLoop): number {
  const [seed, factor] = [names.$seed & MASK, names.$factor & MASK];
  const next = (hash: number): number => rehash(hash, seed, factor);
  let slow = next(first);
  for (let fast = next(slow); slow !== fast; fast = next(next(fast))) slow = next(slow);
  // The two are now a whole number of laps apart, so they meet where the cycle begins.
  let entry = first;
  for (; entry !== slow; entry = next(entry)) slow = next(slow);
  while (next(slow) !== entry) slow = next(slow);
  return slow;
}

function rehash(last: number, seed: number, factor: number): number {
  const low = Math.imul(seed + (last & 255), factor);
  const middle = Math.imul(low + ((last >> 8) & 255), factor);
  return Math.imul(middle + ((last >> 16) | 1), factor) & MASK;
}
