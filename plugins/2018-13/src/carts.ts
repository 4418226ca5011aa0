import { code, type FlatGrid } from '@adventkit/lib/grid';

/** `facing` is an index in the grid's steps, and `turn` is the next one at a crossing: -1 for left, 0 or 1. */
interface Cart {
  at: number;
  facing: number;
  turn: number;
}

/** Where the first crash was, and where the carts that are left are. */
interface Outcome {
  readonly firstCrash?: number;
  readonly carts: number[];
}

export const CARTS = '^>v<';
const [CROSSING, SLASH, BACKSLASH] = ['+', '/', '\\'].map(code);
const CRASHED = -1;

/** Runs whole ticks until no more than `fewest` carts are left, or they have made about `mostMoves` in all. */
export function run(mine: FlatGrid, fewest: number, mostMoves: number): Outcome {
  const track = mine.cells;
  const isTaken = new Uint8Array(track.length);
  let carts = mine.findAll(CARTS).map((at): Cart => {
    const facing = CARTS.indexOf(String.fromCharCode(track[at]!));
    isTaken[at] = 1;
    return { at, facing, turn: -1 };
  });
  let firstCrash: number | undefined;
  for (let moves = 0; carts.length > fewest && moves < mostMoves; moves += carts.length) {
    let hasCrashed = false;
    for (const cart of carts) {
      if (cart.at === CRASHED) continue;
      const to = cart.at + mine.steps[cart.facing]!;
      steer(cart, track[to]!);
      isTaken[cart.at] = 0;
      isTaken[to]! ^= 1;
      cart.at = to;
      if (isTaken[to]) continue;
      firstCrash ??= to;
      hasCrashed = true;
      for (const other of carts) if (other.at === to) other.at = CRASHED;
    }
    if (hasCrashed) carts = carts.filter(({ at }) => at !== CRASHED);
    restoreOrder(carts);
  }
  return { firstCrash, carts: carts.map(({ at }) => at) };
}

/**
 * Turns a cart as it enters a piece of track. Up, right, down and left are 00, 01, 10 and 11 in binary. A slash swaps
 * up with right and down with left, which flips the low bit. A backslash swaps up with left and right with down, which
 * flips both.
 */
function steer(cart: Cart, piece: number): void {
  if (piece === SLASH) cart.facing ^= 1;
  else if (piece === BACKSLASH) cart.facing ^= 3;
  else if (piece === CROSSING) {
    cart.facing = (cart.facing + cart.turn) & 3;
    cart.turn = cart.turn === 1 ? -1 : cart.turn + 1;
  }
}

/** An insertion sort, since a tick seldom changes the order. */
function restoreOrder(carts: Cart[]): void {
  for (let i = 1; i < carts.length; i++) {
    const cart = carts[i]!;
    let to = i;
    for (; to > 0 && carts[to - 1]!.at > cart.at; to--) carts[to] = carts[to - 1]!;
    carts[to] = cart;
  }
}
