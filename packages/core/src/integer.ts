import { misuse, tooManyArguments } from './misuse.js';

/** An exact whole number: a `number` only while that is safe, or a `bigint`. `<` and `>` work across both. */
export type Integer = number | bigint;

/** The exact sum of two whole numbers. */
export function add(a: Integer, b: Integer): Integer;
export function add(a: Integer, b: Integer, index?: unknown, list?: unknown): Integer {
  if (index !== undefined) checkReducing(add, 'add', list);
  if (isSafe(a) && isSafe(b) && isSafe(a + b)) return a + b;
  return widen(a) + widen(b);
}

/** The exact product of two whole numbers. */
export function multiply(a: Integer, b: Integer): Integer;
export function multiply(a: Integer, b: Integer, index?: unknown, list?: unknown): Integer {
  if (index !== undefined) checkReducing(multiply, 'multiply', list);
  if (isSafe(a) && isSafe(b) && isSafe(a * b)) return a * b;
  return widen(a) * widen(b);
}

/**
 * Only `reduce` may pass more than two arguments. An array's passes itself last. An iterator's passes just the index,
 * so nothing but the caller's name tells it from a sum of three.
 */
function checkReducing(callee: typeof add, name: string, list: unknown): void {
  if (typeof list === 'object') return;
  const trace: { stack?: string } = {};
  Error.captureStackTrace(trace, callee);
  if (!/^.*\n.*\breduce\b/.test(trace.stack ?? '')) tooManyArguments(name, 2, `[a, b, c].reduce(${name})`);
}

function isSafe(value: Integer): value is number {
  return Number.isSafeInteger(value);
}

/** Converting a number that was already rounded would make a wrong answer look exact. */
function widen(value: Integer): bigint {
  if (typeof value === 'number' && !Number.isSafeInteger(value)) {
    throw new RangeError(`${value} is not a safe integer, so it may be rounded. Compute it as a bigint`);
  }
  if (typeof value === 'bigint') return value;
  const given: unknown = value;
  if (
    typeof given === 'number' ||
    typeof given === 'boolean' ||
    (typeof given === 'string' && /^\s*[+-]?\d+\s*$/.test(given))
  )
    return BigInt(given);
  return misuse('add() and multiply() take two whole numbers', given, 'values.reduce(add)');
}
