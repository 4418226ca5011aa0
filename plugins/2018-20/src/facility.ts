import { DIRECTIONS } from '@adventkit/lib/points';

export interface Room {
  readonly x: number;
  readonly y: number;
  /** A bit for each facing that has a door. */
  doors: number;
  /** The place in the expression at which it was last checked for being in hand twice. */
  checkedAt: number;
  distance: number;
}

/** The rooms that have been found, and the doors between them. */
export class Facility {
  readonly #rows: (Room | undefined)[][] = [];
  readonly first: Room = this.#roomAt(0, 0);

  /** Goes through a door, which may be new, and returns the room behind it. */
  pass(from: Room, facing: number): Room {
    const to = this.#beside(from, facing);
    from.doors |= 1 << facing;
    to.doors |= 1 << (facing ^ 2);
    return to;
  }

  /** The fewest doors from the first room to each, the nearest first. */
  distances(): number[] {
    this.first.distance = 0;
    const queue = [this.first];
    for (const from of queue) {
      for (let doors = from.doors; doors !== 0; doors &= doors - 1) {
        const to = this.#beside(from, 31 - Math.clz32(doors & -doors));
        if (to.distance >= 0) continue;
        to.distance = from.distance + 1;
        queue.push(to);
      }
    }
    return queue.map(({ distance }) => distance);
  }

  #beside({ x, y }: Room, facing: number): Room {
    const step = DIRECTIONS[facing]!;
    return this.#roomAt(x + step.x, y + step.y);
  }

  #roomAt(x: number, y: number): Room {
    const row = (this.#rows[indexOf(y)] ??= []);
    return (row[indexOf(x)] ??= { x, y, doors: 0, checkedAt: -1, distance: -1 });
  }
}

/** Gives 0, -1, 1, -2, 2 and so on the indices from 0. */
function indexOf(coordinate: number): number {
  return coordinate < 0 ? -2 * coordinate - 1 : 2 * coordinate;
}
