import { isNumber, misuse, tooManyArguments } from './misuse.js';

const LOWER_CASE = 'abcdefghijklmnopqrstuvwxyz';

/** Seeded randomness for input generators. A seed gives the same sequence on every platform and release. */
export class Random {
  #state: number;

  constructor(seed: number) {
    if (!Number.isInteger(seed ?? 0)) misuse('a seed is a whole number', seed, 'new Random(1)');
    this.#state = seed | 0;
  }

  /** An integer from `min` to `max`, both included. */
  int(min: number, max: number): number {
    if (!Number.isFinite(min) || !Number.isFinite(max))
      misuse('int() takes two numbers', Number.isFinite(min) ? max : min, 'int(1, 6)');
    if (min > max + 1) throw new RangeError(`int() takes the lower limit first. Write int(${max}, ${min})`);
    const isWide = max - min >= 2 ** 32 && Number.isInteger(min) && Number.isInteger(max);
    if (!isWide) return min + Math.floor(this.#next() * (max - min + 1));
    let bits = 0n;
    for (let draw = 0; draw < 3; draw++) bits = (bits << 32n) | BigInt(this.#next() * 2 ** 32);
    return Number(BigInt(min) + ((bits * (BigInt(max) - BigInt(min) + 1n)) >> 96n));
  }

  /** True with this probability. */
  chance(probability: number): boolean {
    if (!isNumber(probability)) misuse('chance() takes a probability', probability, 'chance(0.5)');
    return this.#next() < probability;
  }

  /** One item of a list, or one character of a string. */
  pick<Item>(items: ArrayLike<Item>): Item {
    // A list's `map` passes an index and the list as well.
    // eslint-disable-next-line prefer-rest-params
    if (arguments.length > 1 && !Array.isArray(arguments[2]))
      tooManyArguments('pick', 1, "pick(['on', 'off'])");
    if (typeof items?.length !== 'number' || typeof items === 'function')
      misuse('pick() takes an array or a string', items, 'pick([...set])');
    return items[this.int(0, items.length - 1)]!;
  }

  /** The items in a new order, as a new array. */
  shuffle<Item>(items: Iterable<Item>): Item[] {
    const result = listOf('shuffle', items);
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.int(0, i);
      [result[i], result[j]] = [result[j]!, result[i]!];
    }
    return result;
  }

  /** So many of the items, none twice, in any order. */
  sample<Item>(items: Iterable<Item>, count: number): Item[] {
    const pool = listOf('sample', items);
    checkCount('sample', count, 'sample(items, 3)');
    if (count < 0 || count > pool.length)
      throw new RangeError(`cannot take ${count} of ${pool.length} items`);
    for (let i = 0; i < count; i++) {
      const j = this.int(i, pool.length - 1);
      [pool[i], pool[j]] = [pool[j]!, pool[i]!];
    }
    return pool.slice(0, count);
  }

  /** A string of these characters. One that is listed twice is twice as likely. */
  text(length: number, alphabet: string = LOWER_CASE): string {
    checkCount('text', length, "text(5, 'abc')");
    return Array.from({ length }, () => this.pick(alphabet)).join('');
  }

  /** So many different strings, none of them in `taken`. They are longer than `length` only if they must be. */
  names(
    count: number,
    length: number,
    alphabet: string = LOWER_CASE,
    taken: readonly string[] = [],
  ): string[] {
    checkCount('names', count, 'names(10, 3)');
    checkCount('names', length, 'names(10, 3)');
    const names = new Set(taken);
    const total = names.size + count;
    const letters = new Set(alphabet).size;
    if (letters < 2) throw new RangeError('names need an alphabet of two characters or more');
    let size = length;
    while (letters ** size < total) size++;
    while (names.size < total) names.add(this.text(size, alphabet));
    return [...names].slice(total - count);
  }

  /** A counter, scrambled by the finaliser of MurmurHash3. */
  #next(): number {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }
}

function listOf<Item>(name: string, items: Iterable<Item>): Item[] {
  if (typeof items?.[Symbol.iterator] !== 'function')
    misuse(`${name}() takes a list first`, items, '[1, 2, 3]');
  return [...items];
}

function checkCount(name: string, count: number, example: string): void {
  if (!Number.isFinite(count)) misuse(`${name}() takes a count`, count, example);
}
