import { checkIterable } from '../checks.js';
import { Keys } from '../keys/keys.js';

/**
 * A `Set` whose members are compared by value: arrays, points and plain objects, nested to any depth. It keeps a copy
 * of each, so yours may change afterwards. An instance of a class is refused.
 * @example
 * const cubes = new ValueSet([[0, 1, 0, 0]]);
 * cubes.has([0, 1, 0, 0]); // true
 */
export class ValueSet<T> extends Set<T> {
  readonly #keys = new Keys<T>(true);

  constructor(members: Iterable<T> = []) {
    super();
    checkIterable('ValueSet', members);
    for (const member of members) this.add(member);
  }

  /** Whether it holds an equal value. */
  override has(value: T): boolean {
    return super.has(this.#keys.find(value));
  }

  /** Adds the value, unless it holds an equal one. */
  override add(value: T): this {
    return super.add(this.#keys.add(value));
  }

  /** Removes the value, and says whether it was there. */
  override delete(value: T): boolean {
    return super.delete(this.#keys.delete(value));
  }

  /** Removes every value. */
  override clear(): void {
    this.#keys.clear();
    super.clear();
  }

  /** A new set of the values that are in either. */
  union<U>(other: Members<U>): ValueSet<T | U> {
    return new ValueSet([...this, ...setOf(other)]);
  }

  /** A new set of the values that are in both. */
  intersection<U>(other: Members<U>): ValueSet<T & U> {
    const others = setOf<unknown>(other);
    return new ValueSet([...this].filter((value): value is T & U => others.has(value)));
  }

  /** A new set of the values that are not in the other. */
  difference<U>(other: Members<U>): ValueSet<T> {
    const others = setOf<unknown>(other);
    return new ValueSet([...this].filter((value) => !others.has(value)));
  }

  /** A new set of the values that are in just one of the two. */
  symmetricDifference<U>(other: Members<U>): ValueSet<T | U> {
    const others = setOf(other);
    return this.difference(others).union(others.difference(this));
  }

  /** Whether the other has every value of this one. */
  isSubsetOf(other: Members<unknown>): boolean {
    return this.difference(other).size === 0;
  }

  /** Whether this one has every value of the other. */
  isSupersetOf(other: Members<unknown>): boolean {
    return setOf(other).isSubsetOf(this);
  }

  /** Whether the two share no value. */
  isDisjointFrom(other: Members<unknown>): boolean {
    return this.intersection(other).size === 0;
  }
}

/** A list, or whatever a `Set`'s own methods take, such as a map for its keys. */
type Members<T> = Iterable<T> | { readonly size: number; keys(): Iterator<T> };

function setOf<T>(members: Members<T>): ValueSet<T> {
  if (members instanceof ValueSet) return members as ValueSet<T>;
  const { size, keys } = members as Partial<Set<T>>;
  return new ValueSet(size !== undefined && keys ? keys.call(members) : (members as Iterable<T>));
}
