import { mistakes, type Integer } from '@adventkit/core';
import Working, { type Packet } from './explain.js';
import { evaluate, LITERAL } from './operators.js';

function withShortLiterals({ type, inner, value }: Packet): Integer {
  return type === LITERAL
    ? Number(BigInt.asIntN(32, BigInt(value)))
    : evaluate(type, inner.map(withShortLiterals));
}

export default mistakes(Working, [
  {
    name: 'literals of 32 bits',
    if: "a literal's groups are shifted into a signed 32-bit integer, which the long ones overflow",
    part2: withShortLiterals,
  },
]);
