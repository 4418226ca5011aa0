import { working, type Show } from '@adventkit/core';
import Day from './index.js';

const SHOWN = 60;

/** The data, a 0, and then the data backwards with each bit flipped. */
function grow(data: Uint8Array): Uint8Array {
  const grown = new Uint8Array(2 * data.length + 1);
  grown.set(data);
  for (let at = 0; at < data.length; at++) grown[grown.length - 1 - at] = 1 - data[at]!;
  return grown;
}

/** A 1 for each pair of bits that match, and a 0 for each that differ. */
function halve(data: Uint8Array): Uint8Array {
  const halved = new Uint8Array(data.length / 2);
  for (let at = 0; at < halved.length; at++) halved[at] = Number(data[2 * at] === data[2 * at + 1]);
  return halved;
}

function checksum(seed: string, show: Show, disk: number): string {
  show.limit(disk, 100_000_000, 'bits on the disk');
  const shown = (step: string, bits: Uint8Array): Uint8Array => {
    show.row({
      step,
      length: bits.length,
      bits: bits.slice(0, SHOWN).join('') + (bits.length > SHOWN ? '…' : ''),
    });
    return bits;
  };
  let data: Uint8Array = Uint8Array.from(seed, Number);
  while (data.length < disk) data = shown('grown', grow(data));
  data = shown('cut to fit', data.subarray(0, disk));
  while (data.length % 2 === 0) data = shown('checksum', halve(data));
  return data.join('');
}

export default working(Day, {
  part1: (seed, show, { firstDisk }) => checksum(seed, show, firstDisk),
  part2: (seed, show, { secondDisk }) => checksum(seed, show, secondDisk),
});
