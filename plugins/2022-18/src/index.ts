// Boiling Boulders: https://adventofcode.com/2022/day/18
// The droplet goes in a box with a gap all round, and steam floods that from a corner. The outer surface is the faces
// that it touches. The box is one flat array: a step off one side comes back in on the other, in the gap.
import { int, Solution, type Input } from '@adventkit/core';
import { max, min, sum, transpose } from '@adventkit/lib/collections';

export { generate } from './generate.js';

interface Droplet {
  readonly box: Uint8Array;
  readonly steps: number[];
  readonly cubes: number[];
}

const [AIR, LAVA, STEAM] = [0, 1, 2];
const LARGEST_BOX = 50_000_000;

export default class BoilingBoulders extends Solution<Droplet> {
  static parseOnce = true;

  parse(input: Input): Droplet {
    const scan = input.each`${int},${int},${int}`;
    const places = new Int32Array(scan.length);
    const steps: number[] = [];
    let size = 1;
    for (const axis of transpose<number>(scan)) {
      const gap = min(axis) - 1;
      for (let i = 0; i < axis.length; i++) places[i]! += (axis[i]! - gap) * size;
      steps.push(-size, size);
      size *= max(axis) - gap + 2;
    }
    if (size > LARGEST_BOX) input.fail('these cubes lie too far apart to be one droplet');

    const box = new Uint8Array(size);
    const cubes: number[] = [];
    for (const at of places) {
      if (box[at] === AIR) cubes.push(at);
      box[at] = LAVA;
    }
    return { box, steps, cubes };
  }

  part1(droplet: Droplet): number {
    return facesTouching(AIR, droplet);
  }

  part2(droplet: Droplet): number {
    return facesTouching(STEAM, { ...droplet, box: flooded(droplet) });
  }
}

function facesTouching(filling: number, { box, steps, cubes }: Droplet): number {
  return sum(steps, (step) => {
    let faces = 0;
    for (let i = 0; i < cubes.length; i++) faces += Number(box[cubes[i]! + step] === filling);
    return faces;
  });
}

function flooded({ box, steps }: Droplet): Uint8Array {
  const cells = box.with(0, STEAM);
  for (const stack = [0]; stack.length > 0;) {
    const at = stack.pop()!;
    for (let way = 0; way < steps.length; way++) {
      const to = at + steps[way]!;
      if (to < 0 || to >= cells.length || cells[to] !== AIR) continue;
      cells[to] = STEAM;
      stack.push(to);
    }
  }
  return cells;
}
