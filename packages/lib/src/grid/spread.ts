/**
 * What a `FlatGrid` gives as the distance or the region of a position that has none.
 *
 * @example if (distances[end] === UNREACHED) maze.fail(end, "there is no way here");
 */
export const UNREACHED = -1;

/** Which steps may be taken: those onto a cell that is no wall, or those that a function allows. */
export type Passage = Uint8Array | ((to: number, from: number) => boolean);

/**
 * Searches breadth first from the first `length` positions in `queue`. Each `UNREACHED` position that it gets to
 * takes the value of the one before, plus `rise`. It returns how many positions it went through.
 */
export function spread(
  cells: Uint8Array,
  steps: readonly number[],
  passage: Passage,
  values: Int32Array,
  rise: number,
  queue: Int32Array,
  length: number,
): number {
  const isWall = typeof passage === 'function' ? undefined : passage;
  const isOpen = typeof passage === 'function' ? passage : undefined;
  for (let head = 0; head < length; head++) {
    const from = queue[head]!;
    const value = values[from]! + rise;
    for (let way = 0; way < steps.length; way++) {
      const to = from + steps[way]!;
      if (values[to] !== UNREACHED) continue;
      if (isWall === undefined ? !isOpen!(to, from) : isWall[cells[to]!] === 1) continue;
      values[to] = value;
      queue[length++] = to;
    }
  }
  return length;
}
