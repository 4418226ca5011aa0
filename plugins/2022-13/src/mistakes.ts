import { mistakes } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import Working, { compare, type Packet } from './explain.js';
import Day from './index.js';

/** Whether two packets are in order, for one who takes the first two lists that meet as the last word. */
function isInOrder(left: Packet, right: Packet): boolean {
  const [lefts, rights] = [[left].flat(), [right].flat()];
  for (const [index, a] of lefts.slice(0, rights.length).entries()) {
    const b = rights[index]!;
    if (typeof a !== 'number' || typeof b !== 'number') return isInOrder(a, b);
    if (a !== b) return a < b;
  }
  return lefts.length <= rights.length;
}

function flattened(packet: Packet): number[] {
  return typeof packet === 'number' ? [packet] : packet.flatMap(flattened);
}

export default [
  ...mistakes(Day, [
    {
      name: 'ten is two numbers',
      if: 'a packet is read one character at a time, so that 10 is a 1 and a 0',
      edit: (text) => text.replaceAll('10', '1,0'),
    },
  ]),
  ...mistakes(Working, [
    {
      name: 'equal lists settle it',
      if: 'two inner lists that are equal put the pair in the right order, and what follows them is not compared',
      part1: (signal) => sum(signal, ([left, right], index) => (isInOrder(left!, right!) ? index + 1 : 0)),
    },
    {
      name: 'flattened packets',
      if: 'the brackets are ignored, and only the numbers are compared',
      part1: (signal) =>
        sum(signal, ([left, right], index) =>
          compare(flattened(left!), flattened(right!))[0] < 0 ? index + 1 : 0,
        ),
    },
  ]),
];
