import type { Integer } from '@adventkit/core';
import { exactProduct, exactSum, max, min } from '@adventkit/lib/collections';

export const SUM = 0;
export const PRODUCT = 1;
export const MINIMUM = 2;
export const MAXIMUM = 3;
export const LITERAL = 4;
export const GREATER = 5;
export const LESS = 6;
export const EQUAL = 7;

/** An operator's value. It needs an operand, and a comparison needs two. */
export function evaluate(type: number, operands: Integer[]): Integer {
  if (type === SUM) return exactSum(operands);
  if (type === PRODUCT) return exactProduct(operands);
  if (type === MINIMUM) return min(operands);
  if (type === MAXIMUM) return max(operands);
  const [left, right] = operands as [Integer, Integer];
  return Number(type === (left > right ? GREATER : left < right ? LESS : EQUAL));
}
