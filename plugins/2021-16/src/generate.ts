import { scaled, type Random } from '@adventkit/core';
import { times } from '@adventkit/lib/collections';
import { EQUAL, evaluate, GREATER, LESS, LITERAL, MAXIMUM, MINIMUM, PRODUCT, SUM } from './operators.js';

interface Packet {
  readonly bits: string;
  readonly value: number;
}

const TYPES = [SUM, PRODUCT, MINIMUM, MAXIMUM, GREATER, LESS, EQUAL];
/** No term passes this, so the total stays below 2^53. */
const LARGEST = 2 ** 40;

/**
 * A sum of terms, with both kinds of length, padded to whole bytes. Literals can pass 32 bits, comparisons can tie,
 * an operator may have one operand, and the first digit is often 0.
 */
export function generate(random: Random, scale: number): string {
  const types = random.shuffle(TYPES);
  const terms = times(Math.min(scaled(45, scale, 4), 2047), (i) =>
    term(random, types[i % types.length]!, scale < 0.05 ? 1 : 2),
  );
  const { bits } = operator(random, SUM, terms, random.pick([0, random.int(1, 7)]));
  return bits
    .padEnd(8 * Math.ceil(bits.length / 8), '0')
    .replace(/.{4}/g, (nibble) => parseInt(nibble, 2).toString(16))
    .toUpperCase();
}

function term(random: Random, type: number, depth: number): Packet {
  const operand = (): Packet =>
    depth > 0 && random.chance(0.25)
      ? term(random, random.pick(TYPES), depth - 1)
      : literal(random, random.int(1, 16 ** random.pick([1, 1, 2, 2, 3, 5, 9]) - 1));
  for (;;) {
    const operands = times(type >= GREATER ? 2 : random.int(1, depth + 3), operand);
    if (type >= GREATER && random.chance(0.35)) operands[1] = literal(random, operands[0]!.value);
    const packet = operator(random, type, operands, random.int(0, 7));
    if (packet.value <= LARGEST) return packet;
  }
}

function operator(random: Random, type: number, operands: Packet[], version: number): Packet {
  const body = operands.map(({ bits }) => bits).join('');
  const size =
    body.length < 2 ** 15 && random.chance(0.5)
      ? `0${binary(body.length, 15)}`
      : `1${binary(operands.length, 11)}`;
  const value = Number(
    evaluate(
      type,
      operands.map((operand) => operand.value),
    ),
  );
  return { bits: binary(version, 3) + binary(type, 3) + size + body, value };
}

function literal(random: Random, value: number): Packet {
  const groups = [...value.toString(16)].map(
    (digit, at, all) => (at < all.length - 1 ? '1' : '0') + binary(parseInt(digit, 16), 4),
  );
  return { bits: binary(random.int(0, 7), 3) + binary(LITERAL, 3) + groups.join(''), value };
}

function binary(value: number, width: number): string {
  return value.toString(2).padStart(width, '0');
}
