import { findShape, type Program, type Shortcut } from '@adventkit/lib/device';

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

const MASK = 2 ** 24 - 1;

export function hashShortcuts(program: Program): [start: number, shortcut: Shortcut][] {
  const loops = findShape<'hash' | 'bytes' | 'x' | 'y' | '$seed' | '$factor'>(program, HASH_LOOP);
  return loops.map(({ start, end, names: { hash, bytes, x, y, $seed, $factor } }) => [
    start,
    (registers) => {
      const last = Number(registers[hash]);
      if (last > MASK) return undefined;
      let value = $seed & MASK;
      for (let left = last | 65536; left > 0; left >>= 8) {
        value = Math.imul(value + (left & 255), $factor) & MASK;
        registers[bytes] = left;
      }
      registers[hash] = value;
      registers[x] = registers[y] = 1;
      return end;
    },
  ]);
}
