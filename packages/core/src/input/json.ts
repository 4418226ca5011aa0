import { either, here, lazy, list, optional, pattern, token, type Field } from './fields.js';
import type { Input } from './input.js';

/** Parses JSON. V8's message does not always have a place, so a grammar finds it when something is wrong. */
export function readJsonInput(input: Input): unknown {
  if (/\d{16}/.test(input.text)) check(input);
  try {
    return JSON.parse(input.text);
  } catch {
    check(input);
    return input.fail('expected JSON');
  }
}

function check(input: Input): void {
  const gap = token(/[ \t\n]*/);
  // eslint-disable-next-line no-control-regex
  const text = token(/"(?:[^"\\\0-\x1f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"/, 'a string');
  const number = pattern`${here}${token(/-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?/, 'a number')}`.map(
    ([place, digits]) =>
      /^-?\d+$/.test(digits) &&
      !Number.isSafeInteger(Number(digits)) &&
      place.fail('this integer is past 2^53, and would be rounded. Read it with a pattern and bigint'),
  );
  const value: Field<unknown> = lazy(() => {
    const array = pattern`[${optional(list(value, ','))}${gap}]`;
    const object = pattern`{${optional(list(pattern`${gap}${text}${gap}:${value}`, ','))}${gap}}`;
    return pattern`${gap}${either(text, number, array, object, token(/true|false|null/, 'true, false or null'))}${gap}`;
  });
  void input.read`${value}`;
}
