import { DefaultMap } from '@adventkit/lib/collections';
import { code, type FlatGrid } from '@adventkit/lib/grid';
import { bitCount } from '@adventkit/lib/numbers';
import type { Cycle } from '@adventkit/lib/search';

/** Four bits to an acre: 1 for trees, 2 for a lumberyard. A word holds eight, and empty ones surround the area. */
export interface Area {
  readonly acres: Int32Array;
  /** A 1 for each acre that is inside the area. */
  readonly land: Int32Array;
  /** The words in a row. */
  readonly stride: number;
}

const [TREES, YARD] = [code('|'), code('#')];
const ONES = 0x1111_1111;

export function areaOf(grid: FlatGrid): Area {
  const stride = (grid.width >> 3) + 1;
  const acres = new Int32Array(stride * (grid.height + 2) + 2);
  const land = new Int32Array(acres.length);
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      const acre = grid.cells[grid.indexOf(x, y)];
      const at = 1 + stride * (y + 1) + (x >> 3);
      acres[at]! |= (acre === TREES ? 1 : acre === YARD ? 2 : 0) << (4 * (x & 7));
      land[at]! |= 1 << (4 * (x & 7));
    }
  }
  return { acres, land, stride };
}

export function nextMinute({ acres, land, stride }: Area): Area {
  const next = new Int32Array(acres.length);
  let treesBefore = 0;
  let yardsBefore = 0;
  let trees = 0;
  let yards = 0;
  for (let at = stride - 1; at < acres.length - stride - 1; at++) {
    const above = acres[at + 1 - stride]!;
    const level = acres[at + 1]!;
    const below = acres[at + 1 + stride]!;
    const treesAfter = (above & ONES) + (level & ONES) + (below & ONES);
    const yardsAfter = ((above >> 1) & ONES) + ((level >> 1) & ONES) + ((below >> 1) & ONES);
    next[at] =
      (land[at]! * 3) &
      change(acres[at]!, ninesOf(treesBefore, trees, treesAfter), ninesOf(yardsBefore, yards, yardsAfter));
    treesBefore = trees;
    yardsBefore = yards;
    trees = treesAfter;
    yards = yardsAfter;
  }
  return { acres: next, land, stride };
}

/** From three words of counts in columns of three, the middle word's counts in squares of nine. */
function ninesOf(before: number, columns: number, after: number): number {
  return (columns + ((columns << 4) | (before >>> 28)) + ((columns >>> 4) | (after << 28))) | 0;
}

/** What eight acres become, given the counts around and on each. */
function change(acres: number, trees: number, yards: number): number {
  const isWooded = acres & ONES;
  const isYard = (acres >> 1) & ONES;
  const grows = ~(isWooded | isYard) & atLeast(trees, 3);
  const isFelled = isWooded & atLeast(yards, 3);
  const staysYard = isYard & atLeast(yards, 2) & atLeast(trees, 1);
  return grows | (isWooded ^ isFelled) | ((isFelled | staysYard) << 1);
}

/** A 1 for each count that is large enough, which is one that has its fourth bit or carries into it. */
function atLeast(counts: number, least: number): number {
  return ((((counts & 0x7777_7777) + Math.imul(8 - least, ONES)) | counts) >> 3) & ONES;
}

/** The areas until one repeats, or `undefined` if none has within so many minutes. */
export function cycleOf(start: Area, minutes: number): Cycle<Area> | undefined {
  const states: Area[] = [];
  const minutesByHash = new DefaultMap<number, number[]>(() => []);
  for (let area = start; states.length <= minutes; area = nextMinute(area)) {
    const { acres } = area;
    const alike = minutesByHash.get(hashOf(acres));
    const first = alike.find((minute) => states[minute]!.acres.every((word, at) => word === acres[at]));
    if (first !== undefined) return { first, length: states.length - first, states };
    alike.push(states.push(area) - 1);
  }
  return undefined;
}

function hashOf(acres: Int32Array): number {
  let hash = 0;
  for (let at = 0; at < acres.length; at++)
    hash = (Math.imul(hash, 0x9e37_79b1) + (hash >>> 16) + acres[at]!) | 0;
  return hash;
}

export function resourceValue({ acres }: Area): number {
  const countOf = (bit: number): number =>
    acres.reduce((total, word) => total + bitCount((word >> bit) & ONES), 0);
  return countOf(0) * countOf(1);
}
