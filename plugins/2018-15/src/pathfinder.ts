import { code, type FlatGrid } from '@adventkit/lib/grid';

export const OPEN: number = code('.');

/** Finds moves in a cave that changes. Its arrays serve every search. */
export class Pathfinder {
  readonly #cells: Uint8Array;
  readonly #steps: Int32Array;
  readonly #queue: Int32Array;
  readonly #firstSteps: Int32Array;
  /** The number of the last search that reached each position. */
  readonly #reached: Int32Array;
  #search = 0;

  constructor({ cells, stride }: FlatGrid) {
    this.#cells = cells;
    this.#steps = Int32Array.of(-stride, -1, 1, stride);
    this.#queue = new Int32Array(cells.length);
    this.#firstSteps = new Int32Array(cells.length);
    this.#reached = new Int32Array(cells.length);
  }

  /**
   * The first step towards the nearest square beside an enemy, or `start` if there is none. The queue stays in reading
   * order of first steps, so the first way to reach a square is the one that wins its tie.
   */
  stepFrom(start: number, enemy: number): number {
    const cells = this.#cells;
    const steps = this.#steps;
    const queue = this.#queue;
    const firstSteps = this.#firstSteps;
    const reached = this.#reached;
    const search = ++this.#search;
    queue[0] = firstSteps[start] = start;
    for (let head = 0, tail = 1; head < tail;) {
      let chosen = cells.length;
      for (const end = tail; head < end; head++) {
        const from = queue[head]!;
        const firstStep = firstSteps[from]!;
        for (let way = 0; way < 4; way++) {
          const to = from + steps[way]!;
          if (reached[to] === search) continue;
          if (cells[to] === OPEN) {
            reached[to] = search;
            firstSteps[to] = from === start ? to : firstStep;
            queue[tail++] = to;
          } else if (cells[to] === enemy && from < chosen) chosen = from;
        }
      }
      if (chosen < cells.length) return firstSteps[chosen]!;
    }
    return start;
  }
}
