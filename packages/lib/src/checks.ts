// `aoc` checks no types, so the library checks its own arguments. A hot function tests inline, with `typeof`, which
// the compiler removes once it knows the type, and calls `refuse` only when the test fails.

/** Rejects an argument: "sum takes a list, but was given the number 1. Put the values in an array". */
export function refuse(name: string, wanted: string, given: unknown, advice?: string): never {
  throw new TypeError(
    `${name} takes ${wanted}, but was given ${describe(given)}${advice ? `. ${advice}` : ''}`,
  );
}

/** Rejects a call whose last arguments would be ignored. */
export function refuseExtra(name: string, advice: string): never {
  throw new TypeError(`${name} was given too many arguments. ${advice}`);
}

/** Refuses an argument after a function's last one, unless it is the index that `map` or `reduce` adds. */
export function checkExtra(name: string, last: unknown, extra: unknown, list: unknown, advice: string): void {
  if (!isIndexOfReduce(last, extra, list)) refuseExtra(name, advice);
}

/** A value in a few words, for an error. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return `the text ${JSON.stringify(value.slice(0, 30))}`;
  if (typeof value === 'number') return Number.isNaN(value) ? 'NaN' : `the number ${value}`;
  if (typeof value === 'bigint') return `the bigint ${value}n`;
  if (typeof value === 'function') return 'a function';
  if (!isObject(value)) return String(value);
  if (Array.isArray(value)) return 'an array';
  if (isPlain(value)) return `an object { ${Object.keys(value).slice(0, 6).join(', ')} }`;
  const kind = kindOf(value);
  return `${/^[AEIO]/.test(kind) ? 'an' : 'a'} ${kind}`;
}

/** The name of an object's class, without the marks that a bundler adds to it. */
export function kindOf(value: object): string {
  return (value.constructor?.name || 'Object').replace(/^_|(?<=[a-z])\d$/g, '');
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** Whether an object has no class. One from another realm has another `Object.prototype`, so the depth is what tells. */
export function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Whether a value is a number other than NaN. */
export function isNumber(value: unknown): value is number {
  return typeof value === 'number' && value === value;
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof (value as Partial<Iterable<unknown>> | undefined)?.[Symbol.iterator] === 'function';
}

/** Refuses what `for … of` cannot read, which `Array.from` would take for an empty list. */
export function checkIterable(name: string, value: unknown, wanted = 'a list'): void {
  if (!isIterable(value)) refuse(name, wanted, value, howToList(value));
}

function howToList(value: unknown): string | undefined {
  if (value === undefined || value === null || typeof value === 'function') return undefined;
  if (!isObject(value) || 'x' in value || 'first' in value) return 'Put the values in an array, as in [a, b]';
  if ('positions' in value) return 'Give it grid.positions()';
  if ('points' in value) return 'Give it grid.points() or grid.rows().flat(), or use grid.count';
  if ('textLines' in value) return 'Give it input.lines(), input.ints() or input.text';
  if ('then' in value) return 'Await it first';
  return isPlain(value) ? 'Give it Object.values(…) or Object.entries(…)' : undefined;
}

export function checkEntry(name: string, entry: unknown): void {
  if (!isObject(entry) || !(1 in entry)) refuse(name, 'each entry as [key, value]', entry);
}

/** Whether a value is a `Map`, or a class of the library that is used as one. */
export function isMap(value: unknown): value is ReadonlyMap<unknown, unknown> {
  return isObject(value) && 'get' in value && 'keys' in value;
}

export function checkFunction(name: string, value: unknown, wanted = 'a function', advice?: string): void {
  if (typeof value !== 'function') refuse(name, wanted, value, advice);
}

/** Refuses what is no object of options, or one that has only unknown names, as a misspelt option does. */
export function checkOptions(name: string, options: unknown, known: readonly string[]): void {
  if (isObject(options) && !isIterable(options)) {
    for (const option of known) if (option in options) return;
    if (isPlain(options) && Object.keys(options).length === 0) return;
  }
  refuse(name, `options such as { ${known.join(', ')} }`, options);
}

/** Whether a function was handed to an array's `map` or `reduce`, which adds an index and the array to its arguments. */
export function isCallback(item: unknown, index: unknown, list: unknown): boolean {
  return typeof index === 'number' && isObject(list) && (list as unknown[])[index] === item;
}

const lastIndices = /* @__PURE__ */ new Map<string, number>();

/**
 * The same for a function of one argument. `max(groups, sum)` and `Array.from` pass an index and no list, so a number
 * also counts as an index if it is 0, or one more than at the function's last call.
 */
export function isIndex(name: string, item: unknown, index: unknown, list: unknown): boolean {
  if (list !== undefined) return isCallback(item, index, list);
  if (index !== 0 && index !== (lastIndices.get(name) ?? NaN) + 1) return false;
  lastIndices.set(name, index);
  return true;
}

let lastIndex = 0;

/**
 * The same for a function of two arguments, two calls up, which may also have been handed to an iterator's `reduce`. That passes no list, so
 * in `periods.values().reduce(lcm)` only the stack tells an index from a third period. Reading it is slow, so it is
 * read only for a number that could be the next index.
 */
export function isIndexOfReduce(item: unknown, index: unknown, list: unknown): boolean {
  if (list !== undefined) return isCallback(item, index, list);
  if (index !== 0 && index !== 1 && index !== lastIndex + 1) return false;
  const isReducing = /\.reduce \(/.test(new Error().stack?.split('\n')[4] ?? '');
  if (isReducing) lastIndex = index;
  return isReducing;
}

export function checkNumber(name: string, value: unknown, wanted = 'a number'): void {
  if (!isNumber(value)) refuse(name, wanted, value);
}

export function checkText(name: string, value: unknown, wanted = 'a string'): void {
  if (typeof value !== 'string') refuse(name, wanted, value);
}

/** Refuses all but an array or a typed array. */
export function checkArray(name: string, value: unknown, wanted = 'an array'): void {
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) refuse(name, wanted, value);
}

/** Refuses all but the `Random` that a generator is given. */
export function checkRandom(name: string, value: unknown): void {
  if (!isObject(value) || !('pick' in value)) refuse(name, "the generator's Random first", value);
}

/** Rejects a key that was moved in place while a collection held it. */
export function refuseChanged(): never {
  throw new TypeError('a key was changed after it was added. Add a copy, such as [...key] or { ...key }');
}
