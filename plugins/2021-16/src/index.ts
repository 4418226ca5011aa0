// Packet Decoder: https://adventofcode.com/2021/day/16
// One pass reads the packets in order. Operators wait on a stack until they have their count of operands or their
// length in bits, so nesting may be of any depth. Values are exact at any size.
import { add, chars, multiply, Solution, type Input, type Integer } from '@adventkit/core';
import { Bits } from './bits.js';
import { evaluate, GREATER, LITERAL } from './operators.js';

export { generate } from './generate.js';

interface Transmission {
  readonly versions: number;
  readonly value: Integer;
}

/** Of `count` and `end`, the one that is not given is infinite. */
interface Operator {
  readonly type: number;
  readonly operands: Integer[];
  readonly count: number;
  readonly end: number;
}

export default class PacketDecoder extends Solution<Transmission> {
  static parseOnce = true;

  parse(input: Input): Transmission {
    const [hex] = input.read`${chars('0123456789ABCDEF', 'hexadecimal digits')}`;
    const bits = new Bits(input.trim().slice(0, hex.length));
    const transmission = decode(bits);
    while (bits.left > 0) if (bits.take(1) === 1) bits.fail('expected only zeros after the outermost packet');
    return transmission;
  }

  part1({ versions }: Transmission): number {
    return versions;
  }

  part2({ value }: Transmission): Integer {
    return value;
  }
}

function decode(bits: Bits): Transmission {
  const waiting: Operator[] = [];
  let versions = 0;
  for (;;) {
    versions += bits.take(3);
    const type = bits.take(3);
    if (type !== LITERAL) {
      waiting.push(readOperator(bits, type));
      continue;
    }
    let value = readLiteral(bits);
    for (;;) {
      const operator = waiting.at(-1);
      if (!operator) return { versions, value };
      const { operands, count, end } = operator;
      operands.push(value);
      if (bits.position > end) bits.fail('this packet runs past the length that its operator gives');
      if (operands.length < count && bits.position < end) break;
      if (operator.type >= GREATER && operands.length !== 2) {
        bits.fail(`the comparison that ends here needs two operands, and has ${operands.length}`);
      }
      value = evaluate(operator.type, operands);
      waiting.pop();
    }
  }
}

function readOperator(bits: Bits, type: number): Operator {
  const isCounted = bits.take(1) === 1;
  const size = bits.take(isCounted ? 11 : 15);
  if (size === 0) bits.fail('this operator has no operands');
  return {
    type,
    operands: [],
    count: isCounted ? size : Infinity,
    end: isCounted ? Infinity : bits.position + size,
  };
}

function readLiteral(bits: Bits): Integer {
  let value: Integer = 0;
  for (let hasMore = true; hasMore;) {
    hasMore = bits.take(1) === 1;
    value = add(multiply(value, 16), bits.take(4));
  }
  return value;
}
