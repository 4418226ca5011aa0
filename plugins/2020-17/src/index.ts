// Conway Cubes: https://adventofcode.com/2020/day/17
// The start is flat, so the axes beyond x and y can be mirrored or swapped without a change. One plane stands for all
// that are alike, which is 28 of the 169 in four dimensions. A cube's count is a sum of 3 by 3 blocks of nearby planes.
//
// In four dimensions the plane z = 1, w = 2 stands for eight: either sign of each, and the two swapped. The plane
// z = 0, w = 0 has itself beside it once, the plane (0, 1) four times, and the plane (1, 1) four times.
import { Solution, type Input } from '@adventkit/core';
import { groupBy, range, sortBy, sum } from '@adventkit/lib/collections';
import { sequences } from '@adventkit/lib/combinatorics';
import { code, FlatGrid } from '@adventkit/lib/grid';

export { generate } from './generate.js';

const CYCLES = 6;
const ACTIVE = code('#');

interface Plane {
  readonly copies: number;
  /** How many cycles it takes to reach this plane. */
  readonly depth: number;
  /** The planes beside it, and itself. One is listed as often as it occurs. */
  readonly near: number[];
}

export default class ConwayCubes extends Solution<FlatGrid> {
  static parseOnce = true;

  parse(input: Input): FlatGrid {
    return FlatGrid.read(input, '.#', { thickness: CYCLES + 1 });
  }

  part1(slice: FlatGrid): number {
    return boot(slice, planesOf(1));
  }

  part2(slice: FlatGrid): number {
    return boot(slice, planesOf(2));
  }
}

function planesOf(axes: number): Plane[] {
  const nameOf = (place: number[]): string => sortBy(place.map(Math.abs)).join();
  const alike = groupBy(sequences(range(-CYCLES, CYCLES + 1), axes), nameOf);
  const names = [...alike.keys()];
  const steps = [...sequences([-1, 0, 1], axes)];
  return Array.from(alike.values(), (places) => ({
    copies: places.length,
    depth: Math.max(...places[0]!.map(Math.abs)),
    near: steps
      .map((step) => names.indexOf(nameOf(step.map((offset, axis) => places[0]![axis]! + offset))))
      .filter((plane) => plane >= 0),
  }));
}

function boot({ cells, stride }: FlatGrid, planes: Plane[]): number {
  const cubes = planes.map(({ depth }) => cells.map((cell) => Number(depth === 0 && cell === ACTIVE)));
  const counts = new Uint8Array(cells.length);
  for (let cycle = 1; cycle <= CYCLES; cycle++) {
    const blocks = planes.map(({ depth }, plane) =>
      depth < cycle ? blockSums(cubes[plane]!, stride) : undefined,
    );
    planes.forEach(({ depth, near }, plane) => {
      if (depth > cycle) return;
      counts.fill(0);
      for (const other of near) if (blocks[other]) addTo(counts, blocks[other]);
      update(cubes[plane]!, counts);
    });
  }
  return sum(planes, ({ copies }, plane) => copies * sum(cubes[plane]!));
}

function blockSums(cubes: Uint8Array, stride: number): Uint8Array {
  const sums = new Uint8Array(cubes.length);
  for (let at = 0; at < cubes.length; at++) {
    if (cubes[at] === 0) continue;
    for (let row = at - stride; row <= at + stride; row += stride)
      for (let to = row - 1; to <= row + 1; to++) sums[to]!++;
  }
  return sums;
}

function addTo(counts: Uint8Array, block: Uint8Array): void {
  for (let at = 0; at < counts.length; at++) counts[at]! += block[at]!;
}

/** Each count includes the cube itself. */
function update(cubes: Uint8Array, counts: Uint8Array): void {
  for (let at = 0; at < cubes.length; at++)
    cubes[at] = counts[at] === 3 ? 1 : counts[at] === 4 ? cubes[at]! : 0;
}
