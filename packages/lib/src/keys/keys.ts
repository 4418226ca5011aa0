import { isObject, isPlain, refuseChanged } from '../checks.js';
import { isList, isPrimitive, ValueTable } from './value-table.js';

/** A key that no collection holds. */
const ABSENT = {};

/**
 * Lets a native `Map` take tuples and points by value: of all equal keys, it picks the one object that the map holds.
 * A primitive stands for itself, and so does an object that goes by identity.
 */
export class Keys<Key> {
  #table: ValueTable | undefined;
  /** The object for each of the table's numbers, or `ABSENT` once it is deleted. */
  #kept: object[] = [];
  #deleted = 0;

  /** What to ask the map for. */
  find(key: Key): Key {
    if (!isTupleOrPoint(key)) return key;
    const id = (this.#table ??= new ValueTable()).find(key);
    return (id < 0 ? ABSENT : this.#kept[id]) as Key;
  }

  /** What to put in the map. `holds` tells whether that has the very object already. */
  add(key: Key, holds: (key: Key) => boolean): Key {
    if (!isTupleOrPoint(key)) return key;
    const id = (this.#table ??= new ValueTable()).add(key);
    if (id === this.#kept.length) this.#kept.push(ABSENT);
    if (this.#kept[id] === ABSENT) {
      if (holds(key)) refuseChanged();
      this.#kept[id] = key as object;
    }
    return this.#kept[id] as Key;
  }

  /** What to take out of the map. */
  delete(key: Key): Key {
    const kept = this.find(key);
    if (kept === ABSENT || !isTupleOrPoint(key)) return kept;
    this.#kept[this.#table!.find(key)] = ABSENT;
    if (2 * ++this.#deleted > this.#kept.length + 64) this.#sweep();
    return kept;
  }

  clear(): void {
    this.#table = undefined;
    this.#kept = [];
    this.#deleted = 0;
  }

  /** A table never forgets, so it is made anew when half of it is waste. */
  #sweep(): void {
    const alive = this.#kept.filter((kept) => kept !== ABSENT);
    this.clear();
    const table = (this.#table = new ValueTable());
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
