import { checkText } from '../checks.js';

/**
 * The character code of a mark, which is what a `FlatGrid` holds.
 *
 * @example const WALL = code('#');
 */
export function code(mark: string): number {
  checkText('code', mark, 'one character');
  if (mark.length !== 1 || mark > '\x7f') {
    throw new RangeError(`a mark is one ASCII character, not ${JSON.stringify(mark)}`);
  }
  return mark.charCodeAt(0);
}
