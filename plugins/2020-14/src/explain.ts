import { working } from '@adventkit/core';
import { bitCount, Counter, exactSum, sum } from '@adventkit/lib';
import { join } from './cube.js';
import Day from './index.js';

/** A write, with the bits that are 1 and X in its mask. They are bigints, since bit operators cut a number to 32 bits. */
interface Write {
  readonly address: bigint;
  readonly value: bigint;
  readonly ones: bigint;
  readonly floating: bigint;
}

export const masked = ({ value, ones, floating }: Write): bigint => (value & floating) | ones;

function addressesOf({ address, ones, floating }: Write): bigint[] {
  let addresses = [(address | ones) & ~floating];
  for (let bit = 1n; bit <= floating; bit *= 2n)
    if (floating & bit) addresses = [...addresses, ...addresses.map((low) => low | bit)];
  return addresses;
}

export default working(Day, {
  parse: (_input, writes) =>
    writes.map(({ mask: { ones, floating }, address, value }): Write => ({
      address: BigInt(address),
      value: BigInt(value),
      ones: BigInt(join(ones.high, ones.low)),
      floating: BigInt(join(floating.high, floating.low)),
    })),
  part1(writes, show) {
    const memory = new Map<bigint, bigint>();
    for (const write of writes) {
      const { address, value } = write;
      show.row({ address, value, 'masked value': masked(write), overwrites: memory.get(address) });
      memory.set(address, masked(write));
    }
    return exactSum(memory.values());
  },
  part2(writes, show) {
    show.limit(
      sum(writes, ({ floating }) => 2 ** bitCount(floating)),
      1_000_000,
      'addresses to write',
    );
    const memory = new Map<bigint, Write>();
    for (const write of writes) for (const address of addressesOf(write)) memory.set(address, write);
    const kept = new Counter(memory.values());
    for (const write of writes) {
      const [{ address, value }, addresses] = [write, addressesOf(write)];
      show.row({
        address,
        value,
        writes: addresses.length,
        lowest: addresses[0],
        highest: addresses.at(-1),
        'never overwritten': kept.get(write),
      });
    }
    return exactSum(memory.values(), ({ value }) => value);
  },
});
