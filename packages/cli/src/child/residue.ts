// A process serves again only if its last solution cannot have left anything in it. Nothing here lists ways to
// leak. A solution can reach just two things: Node, and what the language and core give it. Any use of the first
// ends the process, whatever it was for, and all of the second is compared with how it began.
import * as core from '@adventkit/core';

/** One shared object as it began. An accessor's value is its getter, which is never called. */
interface Imprint {
  readonly holder: Record<PropertyKey, unknown>;
  readonly prototype: unknown;
  readonly isExtensible: boolean;
  readonly keyCount: number;
  readonly properties: { key: PropertyKey; value: unknown; isAccessor: boolean }[];
}

const { ownKeys, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, defineProperty, apply } = Reflect;

/** The globals that a solution may use at no cost. Any other counts as Node's, so one that is missing here is safe. */
const EVERYDAY_GLOBALS =
  /^(globalThis|undefined|NaN|Infinity|parse(Int|Float)|is(NaN|Finite)|(de|en)codeURIComponent|console|Text(En|De)coder|Math|JSON|Reflect|Proxy|Atomics|WebAssembly|Object|Function|Boolean|Symbol|Number|BigInt|String|RegExp|Date|Promise|Iterator|DataView|(Weak)?(Map|Set)|(Type|Range|Syntax)?Error|\w*Array(Buffer)?)$/;

let usedNode = false;

/** Says that a solution has been handed some part of Node. */
export function noteUseOfNode(): void {
  usedNode = true;
}

/** Gives a test for whether a solution may have changed this process. */
export function watchForResidue(): () => boolean {
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    // Node defines some only when they are first read, which would later look like a change.
    if (EVERYDAY_GLOBALS.test(name)) Reflect.get(globalThis, name);
    else guardGlobal(name);
  }

  const shared = new Set<unknown>([globalThis, ...Object.values(core), ...unnamedObjects()]);
  guardMetadata(shared);
  const imprints: Imprint[] = [];
  for (const holder of shared) {
    if (Object(holder) === holder && !ArrayBuffer.isView(holder))
      imprints.push(imprintOf(holder as Imprint['holder'], shared));
  }
  return () => usedNode || hasChanged(imprints);
}

/** The first use of one of Node's globals puts it back as it was, so a hot loop pays nothing. */
function guardGlobal(name: string): void {
  const original = getOwnPropertyDescriptor(globalThis, name)!;
  const restore = (): Record<string, unknown> => {
    noteUseOfNode();
    defineProperty(globalThis, name, original);
    return globalThis;
  };
  defineProperty(globalThis, name, {
    get: () => restore()[name],
    set: (value: unknown) => void (restore()[name] = value),
  });
}

/** Metadata is kept beside its object, where no comparison would find it. */
function guardMetadata(shared: ReadonlySet<unknown>): void {
  const { defineMetadata } = Reflect;
  const define = (key: unknown, value: unknown, target: object, property?: string | symbol): void => {
    if (shared.has(target)) noteUseOfNode();
    apply(defineMetadata, Reflect, [key, value, target, property]);
  };
  const metadata =
    (key: unknown, value: unknown) =>
    (target: object, property?: string | symbol): void =>
      define(key, value, target, property);
  Object.assign(Reflect, { defineMetadata: define, metadata });
}

/** Prototypes that no global leads to, but syntax or a call does. */
function unnamedObjects(): unknown[] {
  const iterators = [[], '', new Map(), new Set()].map((iterable) => iterable[Symbol.iterator]());
  const functions = [
    function* (): Generator {},
    async function* (): AsyncGenerator {},
    async (): Promise<void> => {},
  ];
  return [...iterators, ''.matchAll(/(?:)/g), ...functions].map(getPrototypeOf);
}

/** Adds all that the object leads to to `shared`. */
function imprintOf(holder: Imprint['holder'], shared: Set<unknown>): Imprint {
  const keys = ownKeys(holder);
  const properties: Imprint['properties'] = [];
  for (const key of keys) {
    if (typeof holder === 'function' && (key === 'name' || key === 'length')) continue;
    const property = getOwnPropertyDescriptor(holder, key)! as { value?: unknown; get?: unknown };
    const isAccessor = !('value' in property);
    properties.push({ key, value: isAccessor ? property.get : property.value, isAccessor });
    // What `console` keeps under symbols is its own account of groups and timers.
    if (!isAccessor && (holder !== (console as unknown) || typeof key === 'string'))
      shared.add(property.value);
  }
  const prototype = getPrototypeOf(holder);
  shared.add(prototype);
  return { holder, prototype, isExtensible: isExtensible(holder), keyCount: keys.length, properties };
}

/** It uses no method or iterator, since a solution may have replaced any. */
function hasChanged(imprints: readonly Imprint[]): boolean {
  for (let i = 0; i < imprints.length; i++) {
    const imprint = imprints[i]!;
    const { holder, properties } = imprint;
    if (ownKeys(holder).length !== imprint.keyCount || getPrototypeOf(holder) !== imprint.prototype)
      return true;
    if (isExtensible(holder) !== imprint.isExtensible) return true;
    for (let j = 0; j < properties.length; j++) {
      const { key, value, isAccessor } = properties[j]!;
      const now = isAccessor ? getOwnPropertyDescriptor(holder, key)?.get : holder[key];
      if (now !== value && (now === now || value === value)) return true;
    }
  }
  return false;
}
