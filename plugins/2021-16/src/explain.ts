import { add, multiply, working, type Integer, type Show } from '@adventkit/core';
import { sum } from '@adventkit/lib';
import { Bits } from './bits.js';
import Day from './index.js';
import { evaluate, LITERAL } from './operators.js';

const TYPES = ['sum', 'product', 'minimum', 'maximum', 'literal', 'greater than', 'less than', 'equal to'];

export interface Packet {
  readonly at: number;
  readonly version: number;
  readonly type: number;
  readonly inner: Packet[];
  readonly value: Integer;
}

function readPacket(bits: Bits): Packet {
  const [at, version, type] = [bits.position, bits.take(3), bits.take(3)];
  const inner: Packet[] = [];
  if (type === LITERAL) {
    let value: Integer = 0;
    for (let more = 1; more === 1;) [more, value] = [bits.take(1), add(multiply(value, 16), bits.take(4))];
    return { at, version, type, inner, value };
  }
  if (bits.take(1) === 1) for (let left = bits.take(11); left > 0; left--) inner.push(readPacket(bits));
  else for (const end = bits.take(15) + bits.position; bits.position < end;) inner.push(readPacket(bits));
  return {
    at,
    version,
    type,
    inner,
    value: evaluate(
      type,
      inner.map(({ value }) => value),
    ),
  };
}

/** Shows a packet and all that are in it, and adds up their versions. */
function list({ at, version, type, inner, value }: Packet, depth: number, show: Show): number {
  show.row({
    'at bit': at,
    depth,
    version,
    type: TYPES[type],
    value,
    of: inner.map((packet) => packet.value),
  });
  return version + sum(inner, (packet) => list(packet, depth + 1, show));
}

export default working(Day, {
  parse: (input) => readPacket(new Bits(input.trim())),
  part1: (packet, show) => list(packet, 0, show),
  part2(packet, show) {
    list(packet, 0, show);
    return packet.value;
  },
});
