/** An exact whole number: a `number` only while that is safe, or a `bigint`. `<` and `>` work across both. */
export type Integer = number | bigint;

/** The exact sum of two whole numbers. */
export function add(a: Integer, b: Integer): Integer {
  if (isSafe(a) && isSafe(b) && isSafe(a + b)) return a + b;
  return widen(a) + widen(b);
}

/** The exact product of two whole numbers. */
export function multiply(a: Integer, b: Integer): Integer {
  if (isSafe(a) && isSafe(b) && isSafe(a * b)) return a * b;
  return widen(a) * widen(b);
}

function isSafe(value: Integer): value is number {
  return Number.isSafeInteger(value);
}

/** Converting a number that was already rounded would make a wrong answer look exact. */
function widen(value: Integer): bigint {
  if (typeof value === 'number' && !Number.isSafeInteger(value)) {
    throw new RangeError(`${value} is not a safe integer, so it may be rounded. Compute it as a bigint`);
  }
  return BigInt(value);
}
