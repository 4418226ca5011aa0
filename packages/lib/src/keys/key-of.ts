import { describe, isObject } from '../checks.js';

/** What stands for a value: itself, or what the user's function makes of it. */
export function keyOf<Value>(value: Value, key: ((value: Value) => unknown) | undefined): unknown {
  if (key === undefined) return value;
  const chosen = key(value);
  if (chosen === undefined) throw new TypeError('`key` returned nothing. Return a number or a string');
  return chosen;
}

/** Refuses text that `String` or `JSON.stringify` has made of a value whose content it cannot show. */
export function checkTextKey(text: string, value: unknown): void {
  const hidden =
    /\[object \w+\]/.exec(text)?.[0] ?? (text === '{}' && isCollection(value) ? text : undefined);
  if (hidden === undefined) return;
  throw new TypeError(
    `the key of ${describe(value)} has "${hidden}" in it, which is the same whatever it holds. ` +
      'Arrays and plain objects need no `key`. For a set or a map, give (state) => [...state]',
  );
}

function isCollection(value: unknown): boolean {
  return isObject(value) && 'has' in value && 'size' in value;
}
