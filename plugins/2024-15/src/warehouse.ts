import { code, FlatGrid } from '@adventkit/lib/grid';

const [BOX, BOX_LEFT, BOX_RIGHT] = [code('O'), code('['), code(']')];
const [FLOOR, WALL, ROBOT] = [code('.'), code('#'), code('@')];

export function widen(narrow: FlatGrid): FlatGrid {
  const wide = FlatGrid.blank(2 * narrow.width, narrow.height, '.', { border: '#' });
  for (const from of narrow.findAll('#O@')) {
    const cell = narrow.cells[from]!;
    const to = wide.indexOf(2 * narrow.x(from), narrow.y(from));
    wide.cells[to] = cell === BOX ? BOX_LEFT : cell;
    wide.cells[to + 1] = cell === BOX ? BOX_RIGHT : cell === ROBOT ? FLOOR : WALL;
  }
  return wide;
}

/** A map that changes as its robot moves. */
export class Warehouse {
  readonly map: FlatGrid;
  #robot: number;
  /** The cells that a move pushes, nearest first. */
  readonly #pushed: Int32Array;
  /** The last move in which each cell was pushed. */
  readonly #pushedIn: Int32Array;
  #moves = 0;

  constructor(map: FlatGrid) {
    this.map = map;
    this.#robot = map.find('@');
    this.#pushed = new Int32Array(map.cells.length);
    this.#pushedIn = new Int32Array(map.cells.length);
  }

  move(step: number): void {
    const { cells } = this.map;
    const pushed = this.#pushed;
    const move = ++this.#moves;
    pushed[0] = this.#robot;
    let length = 1;
    for (let i = 0; i < length; i++) {
      const ahead = pushed[i]! + step;
      const cell = cells[ahead];
      if (cell === WALL) return;
      if (cell === FLOOR || this.#pushedIn[ahead] === move) continue;
      pushed[length++] = ahead;
      if (cell === BOX) continue;
      const otherHalf = cell === BOX_LEFT ? ahead + 1 : ahead - 1;
      pushed[length++] = otherHalf;
      this.#pushedIn[otherHalf] = this.#pushedIn[ahead] = move;
    }
    while (length > 0) {
      const at = pushed[--length]!;
      cells[at + step] = cells[at]!;
      cells[at] = FLOOR;
    }
    this.#robot += step;
  }
}
