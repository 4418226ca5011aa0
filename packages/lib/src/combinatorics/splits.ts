import { checkLength } from '../collections/length.js';
import { times } from '../collections/range.js';
import type { Tuple } from '../collections/tuple.js';
import { Sequence } from './sequence.js';

/**
 * Every way to share a total among `parts` whole numbers from 0 up, where order matters.
 * @example
 * [...splits(2, 2)]; // [[0, 2], [1, 1], [2, 0]]
 */
export function splits<N extends number>(total: number, parts: N): Sequence<Tuple<number, N>>;
export function splits(total: number, parts: number): Sequence<number[]> {
  checkLength('the total', total);
  checkLength('the number of parts', parts, 1);
  return new Sequence(sharesOf(total, parts));
}

function* sharesOf(total: number, parts: number): IterableIterator<number[]> {
  const last = parts - 1;
  const shares = times(parts, (i) => (i === last ? total : 0));
  for (;;) {
    yield shares.slice();
    // The last share above 0 gives one to its left, and the rest to the end.
    let giver = last;
    while (giver > 0 && shares[giver] === 0) giver--;
    if (giver === 0) return;
    const rest = shares[giver]! - 1;
    shares[giver - 1]!++;
    shares[giver] = 0;
    shares[last] = rest;
  }
}
