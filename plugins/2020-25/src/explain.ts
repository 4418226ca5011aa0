import { working } from '@adventkit/core';
import { MODULUS, SUBJECT } from './handshake.js';
import Day from './index.js';

function loopSizeOf(key: number): number {
  let loops = 0;
  for (let value = 1; value !== key; loops++) value = (value * SUBJECT) % MODULUS;
  return loops;
}

function transform(subject: number, loops: number): number {
  let value = 1;
  for (let loop = 0; loop < loops; loop++) value = (value * subject) % MODULUS;
  return value;
}

export default working(Day, {
  part1([card, door], show) {
    const keyOf = (device: string, own: number, other: number): number => {
      const loops = loopSizeOf(own);
      const key = transform(other, loops);
      show.row({ device, 'public key': own, 'loop size': loops, transforms: other, into: key });
      return key;
    };
    keyOf('card', card, door);
    return keyOf('door', door, card);
  },
});
