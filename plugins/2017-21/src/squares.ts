import { times } from '@adventkit/lib/collections';

/** A small square of pixels, as one bit for each in reading order, from the lowest: `##/.#` is 0b1011. */
export type Square = number;
/** A larger one, as the bits of each row. */
export type Image = number[];

export const START = squareOf(['.#.', '..#', '###']);

export function squareOf(rows: string[]): Square {
  let square = 0;
  let bit = 0;
  for (const row of rows) for (let x = 0; x < row.length; x++, bit++) if (row[x] === '#') square |= 1 << bit;
  return square;
}

export function rowsOf(square: Square, side: number): string[] {
  return times(side, (y) => times(side, (x) => ((square >> (y * side + x)) & 1 ? '#' : '.')).join(''));
}

/** Mirroring in the diagonal and in the middle, by turns, goes through all eight. */
export function orientations(square: Square, side: number): Square[] {
  return times(8, (i) => (square = mirror(square, side, i % 2 === 0)));
}

/** Lays squares side by side, in reading order, to make a square image. */
export function join(squares: Square[], side: number): Image {
  const across = Math.sqrt(squares.length);
  const image = times(across * side, () => 0);
  squares.forEach((square, i) => {
    const [left, top] = [(i % across) * side, Math.floor(i / across) * side];
    for (let y = 0; y < side; y++) image[top + y]! |= ((square >> (y * side)) & ((1 << side) - 1)) << left;
  });
  return image;
}

/** The opposite of `join`. */
export function cut(image: Image, side: number): Square[] {
  const across = image.length / side;
  return times(across * across, (i) => {
    const [left, top] = [(i % across) * side, Math.floor(i / across) * side];
    let square = 0;
    for (let y = 0; y < side; y++) square |= ((image[top + y]! >> left) & ((1 << side) - 1)) << (y * side);
    return square;
  });
}

function mirror(square: Square, side: number, isDiagonal: boolean): Square {
  let mirrored = 0;
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      mirrored |= ((square >> (y * side + x)) & 1) << (isDiagonal ? x * side + y : y * side + side - 1 - x);
    }
  }
  return mirrored;
}
