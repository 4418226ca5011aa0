export const SIDE = 5;

/** When a board wins, given the turn on which each of its cells is marked, row by row. */
export function winningTurn(turns: number[]): number {
  let earliest = Infinity;
  for (let line = 0; line < SIDE; line++) {
    let row = 0;
    let column = 0;
    for (let at = 0; at < SIDE; at++) {
      row = Math.max(row, turns[line * SIDE + at]!);
      column = Math.max(column, turns[at * SIDE + line]!);
    }
    earliest = Math.min(earliest, row, column);
  }
  return earliest;
}
