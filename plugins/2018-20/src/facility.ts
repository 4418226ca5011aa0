const NO_DOOR = -1;

/** Rooms, numbered from 0 as they are found, and the doors between them. */
export class Facility {
  /** For each room, the rooms to its north, east, south and west. */
  readonly #doors = [NO_DOOR, NO_DOOR, NO_DOOR, NO_DOOR];
  readonly #places = [0];
  readonly #rooms = new Map([[0, 0]]);
  readonly #steps: number[];

  /** No room may be further from the first than `reach`. */
  constructor(reach: number) {
    this.#steps = [-2 * reach - 1, 1, 2 * reach + 1, -1];
  }

  /** Goes through a door, which may be new, and returns the room behind it. */
  pass(from: number, facing: number): number {
    const known = this.#doors[4 * from + facing]!;
    if (known !== NO_DOOR) return known;
    const place = this.#places[from]! + this.#steps[facing]!;
    let to = this.#rooms.get(place);
    if (to === undefined) {
      to = this.#places.push(place) - 1;
      this.#rooms.set(place, to);
      this.#doors.push(NO_DOOR, NO_DOOR, NO_DOOR, NO_DOOR);
    }
    this.#doors[4 * from + facing] = to;
    this.#doors[4 * to + (facing ^ 2)] = from;
    return to;
  }

  /** The fewest doors from the first room to each. */
  distances(): number[] {
    const distances = this.#places.map((_, room): number => (room === 0 ? 0 : -1));
    const queue = [0];
    for (const from of queue) {
      for (let door = 4 * from; door < 4 * from + 4; door++) {
        const to = this.#doors[door]!;
        if (to === NO_DOOR || distances[to]! >= 0) continue;
        distances[to] = distances[from]! + 1;
        queue.push(to);
      }
    }
    return distances;
  }
}
