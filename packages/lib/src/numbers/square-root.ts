import type { Integer } from '@adventkit/core';
import { checkAtLeast } from './exact.js';

/**
 * The greatest whole number whose square is at most the value.
 * @example
 * squareRoot(24); // 4
 */
export function squareRoot(value: number): number;
export function squareRoot(value: bigint): bigint;
export function squareRoot(value: Integer): Integer;
export function squareRoot(value: Integer): Integer {
  checkAtLeast('the square', value, 0);
  if (typeof value === 'number') {
    // Just below a large square, Math.sqrt rounds up to its root.
    const root = Math.floor(Math.sqrt(value));
    return root * root > value ? root - 1 : root;
  }
  // Newton's method falls to the root from any start above it.
  let root = 1n << BigInt(2 * value.toString(16).length);
  while (root * root > value) root = (root + value / root) >> 1n;
  return root;
}
