import { Input } from '@adventkit/core';
import { isObject, refuse } from './checks.js';

/** The `Input` that a reader was given, or one for plain text. */
export function inputOf(name: string, source: Input | string): Input {
  if (typeof source === 'string') return Input.from(source);
  if (isObject(source) && 'textLines' in source) return source;
  return refuse(
    name,
    'the input or a string',
    source,
    Array.isArray(source) ? 'Join its lines first' : undefined,
  );
}
