/**
 * A `Map` key that equal values share. A primitive is its own, and plain data is spelled out. Anything else is
 * refused, since it could hide what tells it apart, and to go by identity would be silently wrong.
 */
export function valueKey(value: unknown): unknown {
  return isPrimitive(value) ? value : `\0${spell(value)}`;
}

/** The `Map` key of a value, by the user's function if there is one. */
export function keyOf<Value>(value: Value, key: ((value: Value) => unknown) | undefined): unknown {
  if (key === undefined) return valueKey(value);
  const chosen = key(value);
  if (chosen === undefined) throw new TypeError('`key` returned nothing. Return a number or a string');
  return valueKey(chosen);
}

function isPrimitive(value: unknown): boolean {
  return typeof value === 'object' ? value === null : typeof value !== 'function';
}

function spell(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (isPrimitive(value) && typeof value !== 'symbol') return String(value);
  if (Array.isArray(value)) return `[${value.map(spell).join()}]`;
  if (ArrayBuffer.isView(value) && 'join' in value) return `[${(value as Uint8Array).join()}]`;
  const prototype = Object.getPrototypeOf(value) as object | null;
  // Plain objects from another realm have another `Object.prototype`, so the depth is what tells.
  if (typeof value !== 'object' || (prototype !== null && Object.getPrototypeOf(prototype) !== null)) {
    throw new TypeError(
      `a ${prototype?.constructor.name} cannot be compared by value. Give a \`key\` that turns it into a number or a string`,
    );
  }
  const record = value as Record<string, unknown>;
  let text = '{';
  for (const name of Object.keys(record).sort()) text += `${name.length}:${name}${spell(record[name])},`;
  return `${text}}`;
}
