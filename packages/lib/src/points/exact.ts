/** The sum of two products, unless either or their sum is past 2^53. */
export function exact(name: string, first: number, second: number): number {
  if (Math.max(Math.abs(first), Math.abs(second), Math.abs(first + second)) > Number.MAX_SAFE_INTEGER) {
    throw new RangeError(`${name} passes 2^53, so it may be rounded. Compute it with bigints`);
  }
  // Adding 0 turns -0 into 0.
  return first + second + 0;
}
