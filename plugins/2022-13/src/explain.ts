import { working } from '@adventkit/core';
import { product, sum } from '@adventkit/lib';
import Day from './index.js';

export type Packet = number | Packet[];

/** Which comes first, as a negative number for the left one, and what settles it. */
export function compare(left: Packet, right: Packet): [order: number, reason: string] {
  if (typeof left === 'number' && typeof right === 'number')
    return [left - right, `${left} against ${right}`];
  const [lefts, rights] = [[left].flat(), [right].flat()];
  for (let index = 0; index < Math.min(lefts.length, rights.length); index++) {
    const [order, reason] = compare(lefts[index]!, rights[index]!);
    if (order !== 0) return [order, reason];
  }
  const order = lefts.length - rights.length;
  return [order, order === 0 ? 'nothing' : `the ${order < 0 ? 'left' : 'right'} list runs out`];
}

export default working(Day, {
  parse: (_, texts) => texts.map((pair) => pair.map((text) => JSON.parse(text) as Packet)),
  part1: (signal, show) =>
    sum(signal, ([left, right], index) => {
      const [order, reason] = compare(left!, right!);
      show.row({ pair: index + 1, 'in the right order': order < 0, 'settled by': reason });
      return order < 0 ? index + 1 : 0;
    }),
  part2(signal, show) {
    const dividers: Packet[] = [[[2]], [[6]]];
    const sorted = [...dividers, ...signal.flat()].sort((a, b) => compare(a, b)[0]);
    sorted.forEach((packet, index) => show.row({ index: index + 1, packet: JSON.stringify(packet) }));
    const indexes = dividers.map((divider) => sorted.indexOf(divider) + 1);
    show.note(`The dividers are at ${indexes.join(' and ')}.`);
    return product(indexes);
  },
});
