import { checkArray, checkText } from '../checks.js';
import { checkLength } from '../collections/length.js';

const MARKS = 256;
const ROUNDS = 64;
const SUFFIX = [17, 31, 73, 47, 23];

/**
 * A ring of `size` marks, up to 256, after each length in turn has reversed a stretch of it, as in 2017.
 *
 * @example tieKnots([3, 4, 1, 5], 5) // 3, 4, 2, 1, 0
 */
export function tieKnots(lengths: readonly number[], size: number = MARKS, rounds: number = 1): Uint8Array {
  checkArray('tieKnots', lengths, 'an array of lengths');
  checkLength('the number of rounds', rounds);
  if (!(Number.isInteger(size) && size >= 1 && size <= MARKS)) {
    throw new RangeError(`a ring has from 1 to ${MARKS} marks, not ${size}`);
  }
  const misfit = lengths.findIndex((length) => !(Number.isInteger(length) && length >= 0 && length <= size));
  if (misfit >= 0) throw new RangeError(`a length of ${lengths[misfit]} does not fit a ring of ${size}`);

  // A stretch that wraps is reversed in one piece, with a copy of the ring's start behind its end.
  const ring = new Uint8Array(2 * size);
  const view = new DataView(ring.buffer);
  for (let mark = 0; mark < size; mark++) ring[mark] = mark;
  for (let round = 0, start = 0, skip = 0; round < rounds; round++) {
    for (let i = 0; i < lengths.length; i++) {
      const end = start + lengths[i]!;
      if (end > size) ring.copyWithin(size, 0, end - size);
      reverse(view, start, end);
      if (end > size) ring.copyWithin(0, size, end);
      start = (end + skip++) % size;
    }
  }
  return ring.slice(0, size);
}

/**
 * The 16 bytes of a text's knot hash. No character's code may be above 256.
 *
 * @example knotHash('1,2,3')[0] // 0x3e
 */
export function knotHash(text: string): Uint8Array {
  checkText('knotHash', text);
  const lengths = text.split('').map((character) => character.charCodeAt(0));
  const ring = tieKnots(lengths.concat(SUFFIX), MARKS, ROUNDS);
  const hash = new Uint8Array(16);
  for (let at = 0; at < MARKS; at++) hash[at >> 4]! ^= ring[at]!;
  return hash;
}

/** Swaps four bytes from each end at a time: to read in one byte order and write in the other reverses them. */
function reverse(view: DataView, start: number, end: number): void {
  for (; end - start >= 4; start += 4, end -= 4) {
    const first = view.getInt32(start);
    view.setInt32(start, view.getInt32(end - 4), true);
    view.setInt32(end - 4, first, true);
  }
  if (end - start < 2) return;
  const first = view.getUint8(start);
  view.setUint8(start, view.getUint8(end - 1));
  view.setUint8(end - 1, first);
}
