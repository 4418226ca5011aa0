import type { FlatGrid } from '@adventkit/lib/grid';

export const SIDE = 10;
const FLASH = 10;

/** The octopuses as time passes. The grid that they came from does not change. */
export class Cavern {
  /** By position. The border starts above `FLASH` and only rises, so it never flashes. */
  readonly energy: Int32Array;
  readonly octopuses: Int32Array;
  readonly #around: readonly number[];
  readonly #queue: Int32Array;

  constructor(grid: FlatGrid) {
    this.energy = new Int32Array(grid.cells);
    this.octopuses = grid.positions();
    this.#around = grid.allSteps;
    this.#queue = new Int32Array(this.octopuses.length);
  }

  /** Takes a step, and counts its flashes. */
  step(): number {
    const { energy, octopuses } = this;
    const around = this.#around;
    const queue = this.#queue;
    let flashes = 0;
    for (let i = 0; i < octopuses.length; i++)
      if (++energy[octopuses[i]!]! === FLASH) queue[flashes++] = octopuses[i]!;
    for (let i = 0; i < flashes; i++) {
      for (let side = 0; side < around.length; side++) {
        const at = queue[i]! + around[side]!;
        if (++energy[at]! === FLASH) queue[flashes++] = at;
      }
    }
    for (let i = 0; i < flashes; i++) energy[queue[i]!] = 0;
    return flashes;
  }
}
