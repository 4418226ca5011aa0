/** One object as it began. An accessor's value is its getter, which is never called. */
interface Imprint {
  readonly holder: Record<PropertyKey, unknown>;
  readonly prototype: unknown;
  readonly isExtensible: boolean;
  readonly keyCount: number;
  readonly properties: { key: PropertyKey; value: unknown; isAccessor: boolean }[];
}

const { ownKeys, getOwnPropertyDescriptor, getPrototypeOf, isExtensible } = Reflect;

/**
 * Records every object that can be reached from these, and gives a test for whether any has changed since.
 * It adds all that it reaches to the set.
 */
export function imprint(objects: Set<unknown>): () => boolean {
  const imprints: Imprint[] = [];
  for (const holder of objects) {
    if (Object(holder) === holder && !ArrayBuffer.isView(holder))
      imprints.push(imprintOf(holder as Imprint['holder'], objects));
  }
  return () => hasChanged(imprints);
}

function imprintOf(holder: Imprint['holder'], reached: Set<unknown>): Imprint {
  const keys = ownKeys(holder);
  const properties: Imprint['properties'] = [];
  for (const key of keys) {
    if (typeof holder === 'function' && (key === 'name' || key === 'length')) continue;
    const property = getOwnPropertyDescriptor(holder, key)! as { value?: unknown; get?: unknown };
    const isAccessor = !('value' in property);
    properties.push({ key, value: isAccessor ? property.get : property.value, isAccessor });
    // What `console` keeps under symbols is its own account of groups and timers.
    if (!isAccessor && (holder !== (console as unknown) || typeof key === 'string'))
      reached.add(property.value);
  }
  const prototype = getPrototypeOf(holder);
  reached.add(prototype);
  return { holder, prototype, isExtensible: isExtensible(holder), keyCount: keys.length, properties };
}

/** It uses no method or iterator, since a solution may have replaced any. */
function hasChanged(imprints: readonly Imprint[]): boolean {
  for (let i = 0; i < imprints.length; i++) {
    const { holder, properties, keyCount, prototype, isExtensible: wasExtensible } = imprints[i]!;
    if (ownKeys(holder).length !== keyCount || getPrototypeOf(holder) !== prototype) return true;
    if (isExtensible(holder) !== wasExtensible) return true;
    for (let j = 0; j < properties.length; j++) {
      const { key, value, isAccessor } = properties[j]!;
      const now = isAccessor ? getOwnPropertyDescriptor(holder, key)?.get : holder[key];
      if (now !== value && (now === now || value === value)) return true;
    }
  }
  return false;
}
