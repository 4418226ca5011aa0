import { either, int, lazy, list, optional, pattern, token, type Field } from './fields.js';
import type { Stretch } from './stretch.js';

/**
 * Parses JSON. V8's message does not always have a place, so a grammar finds it when something is wrong.
 *
 * @param read Reads the whole input as one field.
 */
export function readJsonInput(input: Stretch, read: (field: Field<unknown>) => unknown): unknown {
  if (/\d{16}/.test(input.text)) read(grammar());
  try {
    return JSON.parse(input.text);
  } catch {
    read(grammar());
    return input.fail('expected JSON');
  }
}

function grammar(): Field<unknown> {
  const gap = token(/[ \t\n]*/);
  // eslint-disable-next-line no-control-regex
  const text = token(/"(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"/, 'a string');
  const fraction = token(/-?(0|[1-9]\d*)(?=[.eE])(\.\d+)?([eE][+-]?\d+)?/, 'a number');
  // `int` refuses an integer that would be rounded.
  const integer = pattern`${token(/(?=-?(0(?!\d)|[1-9]))/, 'a number')}${int}`;
  const value: Field<unknown> = lazy(() => {
    const array = pattern`[${optional(list(value, ','))}${gap}]`;
    const object = pattern`{${optional(list(pattern`${gap}${text}${gap}:${value}`, ','))}${gap}}`;
    return pattern`${gap}${either(text, fraction, integer, array, object, token(/true|false|null/, 'true, false or null'))}${gap}`;
  });
  return value;
}
