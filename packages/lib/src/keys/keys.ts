import { isObject, isPlain } from '../checks.js';
import { ALL_DIRECTIONS } from '../points/directions.js';
import type { Point } from '../points/point.js';
import { isList, isPrimitive, ValueTable } from './value-table.js';

const ADVICE = 'Use a number, a string or an array that stands for it, or a Map or Set to go by identity';

/** A key that no collection holds. */
const ABSENT = {};

/**
 * Lets a native `Map` or `Set` go by value: of all equal keys, it picks the one object that the collection holds.
 * A primitive stands for itself, and so does an object that goes by identity.
 */
export class Keys<Key> {
  readonly #isAllByValue: boolean;
  #table: ValueTable | undefined;
  /** The object for each of the table's numbers, or `ABSENT` once it is deleted. */
  #kept: object[] = [];
  #deleted = 0;

  /**
   * @param isAllByValue Whether every object goes by value, and is copied. Otherwise only tuples and points do, and
   * the collection holds the very object that it was given.
   */
  constructor(isAllByValue: boolean) {
    this.#isAllByValue = isAllByValue;
  }

  /** What to ask the collection for. */
  find(key: Key): Key {
    if (!this.#isByValue(key)) return key;
    const id = (this.#table ??= new ValueTable(ADVICE)).find(key);
    return (id < 0 ? ABSENT : this.#kept[id]) as Key;
  }

  /** What to put in the collection. `holds` tells whether that has the very object already. */
  add(key: Key, holds?: (key: Key) => boolean): Key {
    if (!this.#isByValue(key)) return key;
    const id = (this.#table ??= new ValueTable(ADVICE)).add(key);
    if (id === this.#kept.length) this.#kept.push(ABSENT);
    if (this.#kept[id] === ABSENT) {
      if (holds?.(key)) refuseChanged();
      this.#kept[id] = this.#isAllByValue ? (copyOf(key) as object) : key;
    }
    return this.#kept[id] as Key;
  }

  /** What to take out of the collection. */
  delete(key: Key): Key {
    const kept = this.find(key);
    if (kept === ABSENT || !this.#isByValue(key)) return kept;
    this.#kept[this.#table!.find(key)] = ABSENT;
    if (2 * ++this.#deleted > this.#kept.length + 64) this.#sweep();
    return kept;
  }

  clear(): void {
    this.#table = undefined;
    this.#kept = [];
    this.#deleted = 0;
  }

  #isByValue(key: Key): key is Key & object {
    return !isPrimitive(key) && (this.#isAllByValue || isTupleOrPoint(key));
  }

  /** A table never forgets, so it is made anew when half of it is waste. */
  #sweep(): void {
    const alive = this.#kept.filter((kept) => kept !== ABSENT);
    this.clear();
    const table = (this.#table = new ValueTable(ADVICE));
    for (const kept of alive) this.#kept[table.add(kept)] = kept;
  }
}

/** Whether a value goes by value everywhere: a point, or an array of primitives, points and such arrays. */
export function isTupleOrPoint(value: unknown): boolean {
  if (!isObject(value)) return false;
  if (isList(value)) {
    for (let at = 0; at < value.length; at++) {
      if (!isPrimitive(value[at]) && !isTupleOrPoint(value[at])) return false;
    }
    return true;
  }
  const { x, y, z, w } = value as Record<string, unknown>;
  if (typeof x !== 'number' || typeof y !== 'number' || !isPlain(value)) return false;
  return Object.keys(value).length === (typeof z !== 'number' ? 2 : typeof w !== 'number' ? 3 : 4);
}

/** `===`, except that tuples and points go by value. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isTupleOrPoint(a) || !isTupleOrPoint(b) || isList(a) !== isList(b)) return false;
  const [first, second] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  const names = Object.keys(first);
  return (
    names.length === Object.keys(second).length && names.every((name) => isSame(first[name], second[name]))
  );
}

/** Rejects a key that was moved in place while a collection held it. */
export function refuseChanged(): never {
  throw new TypeError('a key was changed after it was added. Add a copy, such as [...key] or { ...key }');
}

/** A deep copy. The shared steps stay themselves, so that `DIRECTIONS.indexOf` still finds them. */
function copyOf(value: unknown): unknown {
  if (!isObject(value)) return value;
  if (isList(value)) {
    const copy = value.slice();
    for (let at = 0; at < copy.length; at++) if (isObject(copy[at])) copy[at] = copyOf(copy[at]);
    return copy;
  }
  if (ALL_DIRECTIONS.includes(value as Point)) return value;
  const copy: Record<string, unknown> = { ...value };
  for (const name in copy) if (isObject(copy[name])) copy[name] = copyOf(copy[name]);
  return copy;
}
