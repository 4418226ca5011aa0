// Conway Cubes: https://adventofcode.com/2020/day/17
// The start is flat, so the axes beyond x and y can be mirrored or swapped without a change. One plane stands for all
// that are alike, which is 28 of the 169 in four dimensions. An active cube adds to a 3 by 3 block of each plane nearby.
//
// In four dimensions the plane z = 1, w = 2 stands for eight: either sign of each, and the two swapped. The plane
// z = 0, w = 0 has itself beside it once, the plane (0, 1) four times, and the plane (1, 1) four times.
import { Solution, type Input } from '@adventkit/core';
import { sum } from '@adventkit/lib/collections';
import { FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

const CYCLES = 6;
/** Added to an active cube's count, which is at most 81. */
const ACTIVE = 100;

interface Plane {
  copies: number;
  /** The planes that have it beside them, and itself. One is listed as often as that occurs. */
  readonly seenBy: number[];
}

export default class ConwayCubes extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    return FlatGrid.read(input, '.#', { thickness: CYCLES + 1 });
  }

  part1(slice: FlatGrid): number {
    return boot(slice, planesOf(0));
  }

  part2(slice: FlatGrid): number {
    return boot(slice, planesOf(CYCLES));
  }
}

/** The planes with 0 ≤ w ≤ z, from that of the start. In three dimensions, the farthest w is 0. */
function planesOf(farthest: number): Plane[] {
  const planes: Plane[] = [];
  for (let z = 0; z <= CYCLES; z++) for (let w = 0; w <= z; w++) planes.push({ copies: 0, seenBy: [] });
  for (let z = -CYCLES; z <= CYCLES; z++) {
    for (let w = -farthest; w <= farthest; w++) {
      planes[planeAt(z, w)]!.copies++;
      if (w < 0 || w > z) continue;
      for (let nearZ = z - 1; nearZ <= Math.min(z + 1, CYCLES); nearZ++) {
        for (let nearW = Math.max(w - 1, -farthest); nearW <= Math.min(w + 1, farthest); nearW++)
          planes[planeAt(nearZ, nearW)]!.seenBy.push(planeAt(z, w));
      }
    }
  }
  return planes;
}

/** The planes are numbered in a triangle: (0, 0), then (1, 0) and (1, 1), and so on. */
function planeAt(z: number, w: number): number {
  const far = Math.max(Math.abs(z), Math.abs(w));
  return (far * (far + 1)) / 2 + Math.min(Math.abs(z), Math.abs(w));
}

/** A cube is `plane * area + position`. */
function boot(slice: FlatGrid, planes: Plane[]): number {
  const { stride } = slice;
  const area = slice.cells.length;
  const counts = new Uint8Array(planes.length * area);
  let active = slice.findAll('#');
  for (let cycle = 1; cycle <= CYCLES; cycle++) {
    counts.fill(0);
    for (const cube of active) {
      counts[cube]! += ACTIVE;
      for (const plane of planes[Math.floor(cube / area)]!.seenBy)
        addBlock(counts, plane * area + (cube % area), stride);
    }
    active = nextActive(counts.subarray(0, (planeAt(cycle, cycle) + 1) * area));
  }
  return sum(active, (cube) => planes[Math.floor(cube / area)]!.copies);
}

function addBlock(counts: Uint8Array, middle: number, stride: number): void {
  for (let at = middle - stride; at <= middle + stride; at += stride) {
    counts[at - 1]!++;
    counts[at]!++;
    counts[at + 1]!++;
  }
}

/** An active cube's count includes itself. */
function nextActive(counts: Uint8Array): number[] {
  const active: number[] = [];
  for (const wanted of [3, ACTIVE + 3, ACTIVE + 4])
    for (let at = counts.indexOf(wanted); at >= 0; at = counts.indexOf(wanted, at + 1)) active.push(at);
  return active;
}
