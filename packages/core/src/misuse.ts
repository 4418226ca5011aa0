// `aoc` checks no types, so a call that cannot mean what it says is caught as it runs.

/**
 * Fails a call that was given the wrong thing.
 *
 * @param rule What the function takes, such as `split() takes a string`.
 * @param example A call that works.
 * @internal
 */
export function misuse(rule: string, given: unknown, example: string): never {
  throw new TypeError(`${rule}, but it was given ${describe(given)}. Write, for example, ${example}`);
}

/** Fails a call with an argument that would be ignored. @internal */
export function tooManyArguments(name: string, most: number, example: string = `${name}()`): never {
  const limit = most === 0 ? 'no arguments' : most === 1 ? 'one argument' : `${most} arguments`;
  throw new TypeError(`${name}() takes ${limit}, and would ignore more. Write, for example, ${example}`);
}

/** One from another realm, such as jest's, fails `instanceof`. @internal */
export function isRegExp(value: unknown): value is RegExp {
  return value instanceof RegExp || Object.prototype.toString.call(value) === '[object RegExp]';
}

/** Whether this is a number other than NaN. @internal */
export function isNumber(value: unknown): value is number {
  return typeof value === 'number' && !Number.isNaN(value);
}

/** Whether this is a plain object, as options are. @internal */
export function isOptions(value: unknown): boolean {
  return (
    typeof value === 'object' &&
    value !== null &&
    Object.prototype.toString.call(value) === '[object Object]' &&
    !(Symbol.iterator in value)
  );
}

function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  if (isRegExp(value)) return 'a regular expression';
  if (typeof value !== 'object' || value === null) return String(value);
  const name = (value as { constructor?: { name: string } }).constructor?.name ?? 'Object';
  return name === 'Object' ? 'an object' : `an instance of ${name}`;
}
