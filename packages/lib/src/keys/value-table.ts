import { describe, isPlain } from '../checks.js';
import { doubled } from '../collections/doubled.js';

// A value is spelled as 32-bit words. An even word is a small integer, doubled. An odd word has one of these tags in
// its low three bits, and a count or an atom's number above them. So [3, 'a'] is (2, LIST), 6, (0, ATOM).
const LIST = 1;
const RECORD = 3;
/** A string, or any other primitive that is no number, by its place among those that the table has met. */
const ATOM = 5;
/** Any other number, whose two halves follow. */
const DOUBLE = 7;

const double = /* @__PURE__ */ new Float64Array(1);
const halves = /* @__PURE__ */ (() => new Int32Array(double.buffer))();

/**
 * Gives equal values one number, from 0 in the order in which they are met. It keeps their spelling
 * in a typed array, so no string is made, and a value may change afterwards. An instance of a class is refused, since
 * it could hide what tells it apart.
 */
export class ValueTable {
  /** Each value's number, and then its spelling. The value that is being looked up is spelled after the last. */
  #words = new Int32Array(16);
  #used = 0;
  #end = 0;
  /** An open-addressed table of pairs: a hash, and where that spelling starts, or 0 in an empty slot. */
  #slots = new Int32Array(16);
  /** Where the spelling of each number starts. */
  #starts = new Int32Array(16);
  #size = 0;
  #wasTuple = false;
  #hash = 0;
  readonly #atoms = new Map<unknown, number>();
  readonly #advice: string;

  /** @param advice What to do about a value that cannot be compared. */
  constructor(advice: string = 'Give a `key` that turns it into a number or a string') {
    this.#advice = advice;
  }

  /** A value's number, or -1. */
  find(value: unknown): number {
    const slot = this.#slotOf(value, false);
    return this.#slots[slot + 1] === 0 ? -1 : this.#words[this.#slots[slot + 1]! - 1]!;
  }

  /** A value's number, which is a new one if the value is. */
  add(value: unknown): number {
    const slot = this.#slotOf(value, true);
    const slots = this.#slots;
    if (slots[slot + 1] !== 0) return this.#words[slots[slot + 1]! - 1]!;
    const start = this.#used + 1;
    slots[slot] = this.#hash;
    slots[slot + 1] = start;
    this.#used = this.#end;
    if (4 * this.#size >= slots.length) this.#grow();
    return this.#number(start);
  }

  /** Gives a value the next number, as if it were new. */
  renew(id: number): number {
    return this.#number(this.#starts[id]!);
  }

  /** Whether the value that was last looked up is an array of small integers, which `tupleOf` can make again. */
  get wasTuple(): boolean {
    return this.#wasTuple;
  }

  tupleOf(id: number): number[] {
    const words = this.#words;
    const start = this.#starts[id]!;
    const tuple: number[] = [];
    for (let at = 1; at <= words[start]! >> 3; at++) tuple.push(words[start + at]! >> 1);
    return tuple;
  }

  #number(start: number): number {
    if (this.#size === this.#starts.length) this.#starts = doubled(this.#starts);
    this.#starts[this.#size] = start;
    return (this.#words[start - 1] = this.#size++);
  }

  /** The slot that has the value, or the empty one where it belongs. */
  #slotOf(value: unknown, isAdding: boolean): number {
    const first = this.#used + 1;
    if (!(this.#wasTuple = Array.isArray(value) && this.#spellTuple(value, first))) {
      this.#end = first;
      this.#spell(value, isAdding);
    }
    const words = this.#words;
    const length = this.#end - first;
    let hash = 0;
    for (let at = 0; at < length; at++) {
      hash = Math.imul(hash ^ words[first + at]!, 0x9e3779b1);
      hash ^= hash >> 15;
    }
    this.#hash = hash;

    const slots = this.#slots;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      const start = slots[slot + 1]!;
      if (start === 0) return slot;
      if (slots[slot] !== hash) continue;
      // No spelling is the start of another, so the lengths need no comparing.
      let at = 0;
      while (at < length && words[start + at] === words[first + at]) at++;
      if (at === length) return slot;
    }
  }

  /** Spells the commonest key, an array of small integers, in one tight loop. It says whether the array was one. */
  #spellTuple(items: readonly unknown[], first: number): boolean {
    const { length } = items;
    while (first + length >= this.#words.length) this.#words = doubled(this.#words);
    const words = this.#words;
    words[first] = (length << 3) | LIST;
    for (let at = 0; at < length; at++) {
      const item = items[at];
      if (typeof item !== 'number' || (item << 1) >> 1 !== item) return false;
      words[first + 1 + at] = item << 1;
    }
    this.#end = first + 1 + length;
    return true;
  }

  #spellObject(value: object, isAdding: boolean): void {
    if (isList(value)) {
      this.#write((value.length << 3) | LIST);
      for (let at = 0; at < value.length; at++) this.#spell(value[at], isAdding);
      return;
    }
    if (typeof value === 'function' || !isPlain(value)) {
      throw new TypeError(`${describe(value)} cannot be compared by value. ${this.#advice}${keyFor(value)}`);
    }
    const record = value as Record<string, unknown>;
    if (isFlatPoint(record)) {
      // A point is the commonest record, so it has a count that no other has, and needs no names.
      this.#write((-1 << 3) | RECORD);
      this.#spell(record.x, isAdding);
      this.#spell(record.y, isAdding);
      return;
    }
    const names = Object.keys(record);
    this.#write((names.length << 3) | RECORD);
    for (const name of sorted(names)) {
      this.#spell(name, isAdding);
      this.#spell(record[name], isAdding);
    }
  }

  #spell(value: unknown, isAdding: boolean): void {
    if (typeof value === 'number' && (value << 1) >> 1 === value) this.#write(value << 1);
    else if (typeof value === 'number' && value === value) {
      double[0] = value;
      this.#write(DOUBLE);
      this.#write(halves[0]!);
      this.#write(halves[1]!);
    } else if (isPrimitive(value)) {
      const atom = this.#atoms.get(value) ?? this.#atoms.size;
      if (isAdding && atom === this.#atoms.size) this.#atoms.set(value, atom);
      this.#write((atom << 3) | ATOM);
    } else this.#spellObject(value as object, isAdding);
  }

  #write(word: number): void {
    if (this.#end >= this.#words.length) this.#words = doubled(this.#words);
    this.#words[this.#end++] = word;
  }

  #grow(): void {
    const old = this.#slots;
    const slots = (this.#slots = new Int32Array((old.length < 2 ** 20 ? 4 : 2) * old.length));
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from]! & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
  }
}

function isFlatPoint(record: object): boolean {
  let axes = 0;
  for (const name in record) {
    if (name !== 'x' && name !== 'y') return false;
    axes++;
  }
  return axes === 2;
}

/** An insertion sort, since a record has a few names, and the native sort is slow to start. */
function sorted(names: string[]): string[] {
  if (names.length > 16) return names.sort();
  for (let next = 1; next < names.length; next++) {
    const name = names[next]!;
    let at = next;
    for (; at > 0 && names[at - 1]! > name; at--) names[at] = names[at - 1]!;
    names[at] = name;
  }
  return names;
}

/** What would stand for a grid or a set. */
function keyFor(value: object): string {
  if ('width' in value) return '. For a grid, String gives one';
  if (!('has' in value && 'size' in value) || 'get' in value) return '';
  return '. For a set, sortBy(set) gives one, and for points, sortBy(set, ({ x, y }) => [x, y])';
}

export function isPrimitive(value: unknown): boolean {
  return typeof value === 'object' ? value === null : typeof value !== 'function';
}

/** Whether a value is an array or a typed array. */
export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}
