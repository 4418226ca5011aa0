import { InputError, type Input } from '@adventkit/core';
import { checkText, isObject, refuse } from '../checks.js';
import { inputOf } from '../input-of.js';
import { DIRECTIONS } from './directions.js';
import type { Point } from './point.js';

const MARKS = '^>v<URDLNESW';

/**
 * The index in `DIRECTIONS` of one of `^>v<`, `URDL` or `NESW`, given as text or as a character code.
 * Any other mark fails, at its place if it is an `Input`.
 *
 * @example facing('v') // 2
 */
export function facing(mark: string | number | Input): number {
  const text = typeof mark === 'number' ? String.fromCharCode(mark) : String(mark);
  const index = text.length === 1 ? MARKS.indexOf(text) : -1;
  if (index >= 0) return index & 3;
  const message = `expected a direction, one of "${MARKS}", found ${JSON.stringify(text)}`;
  if (isObject(mark) && 'fail' in mark) mark.fail(message);
  if (typeof mark !== 'string' && typeof mark !== 'number') refuse('a direction', 'one character', mark);
  throw new InputError(message);
}

/**
 * The step that a mark stands for. It takes what `facing` takes.
 *
 * @example direction('U') // { x: 0, y: -1 }
 */
export function direction(mark: string | number | Input): Point {
  return DIRECTIONS[facing(mark)]!;
}

/**
 * Reads a run of marks as indices in `DIRECTIONS`, or in a `FlatGrid`'s `steps`. It skips white space.
 *
 * @param marks The marks for up, right, down and left, in that order.
 * @example for (const way of facings(input)) robot += grid.steps[way]!;
 */
export function facings(source: Input | string, marks: string = '^>v<'): Uint8Array {
  const input = inputOf('facings', source);
  checkText('facings', marks, 'its four marks as a string');
  if (!/^[!-~]{4}$/.test(marks)) throw new RangeError(`expected four marks, such as "URDL", not "${marks}"`);
  const table = new Int8Array(256).fill(-1);
  for (let way = 0; way < 4; way++) table[marks.charCodeAt(way)] = way;
  const { bytes } = input;
  const ways = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const way = table[bytes[at]!]!;
    if (way >= 0) ways[length++] = way;
    else if (bytes[at]! > 32) {
      input.slice(at).fail(`expected one of "${marks}", found ${JSON.stringify(input.text[at])}`);
    }
  }
  return ways.subarray(0, length);
}
