import { code, type FlatGrid } from '@adventkit/lib/grid';
import { findCycle, type Cycle } from '@adventkit/lib/search';

const [OPEN, TREES, YARD] = [code('.'), code('|'), code('#')];
const MOST_ARGUMENTS = 8192;
/** In a sum of weights, the low four bits count trees and the next four count lumberyards. */
const WEIGHTS = Uint8Array.from({ length: 256 }, (_, acre) => (acre === TREES ? 1 : acre === YARD ? 16 : 0));
/** What an acre becomes, by its own weight and then the sum of the nine around and on it. */
const RULES = Uint8Array.from({ length: 17 << 8 }, (_, index) => {
  const [own, yards, trees] = [index >> 8, (index >> 4) & 15, index & 15];
  if (own === 0) return trees >= 3 ? TREES : OPEN;
  if (own === 1) return yards >= 3 ? YARD : TREES;
  return yards >= 2 && trees >= 1 ? YARD : OPEN;
});

export function nextMinute(area: FlatGrid): FlatGrid {
  const { cells, stride, width, height } = area;
  const next = area.copy();
  const changed = next.cells;
  const [weights, rules] = [WEIGHTS, RULES];
  const column = (at: number): number =>
    weights[cells[at - stride]!]! + weights[cells[at]!]! + weights[cells[at + stride]!]!;
  for (let y = 0; y < height; y++) {
    const start = area.indexOf(0, y);
    for (let at = start, left = 0, middle = column(at); at < start + width; at++) {
      const right = column(at + 1);
      changed[at] = rules[(weights[cells[at]!]! << 8) + left + middle + right]!;
      left = middle;
      middle = right;
    }
  }
  return next;
}

/** The areas until one repeats, or `undefined` if none has within so many minutes. */
export function cycleOf(start: FlatGrid, minutes: number): Cycle<FlatGrid> | undefined {
  let left = minutes;
  // An area that is held still ends the search.
  const cycle = findCycle(start, (area) => (--left < 0 ? area : nextMinute(area)), keyOf);
  return left < 0 ? undefined : cycle;
}

/** The cells as a string, two to a character, which is much quicker to make than a picture. */
function keyOf({ cells }: FlatGrid): string {
  // A last odd cell is in the border.
  const pairs = new Uint16Array(cells.buffer, 0, cells.length >> 1);
  let key = '';
  for (let at = 0; at < pairs.length; at += MOST_ARGUMENTS)
    key += Reflect.apply(String.fromCharCode, undefined, pairs.subarray(at, at + MOST_ARGUMENTS)) as string;
  return key;
}

export function resourceValue(area: FlatGrid): number {
  return area.count(TREES) * area.count(YARD);
}
