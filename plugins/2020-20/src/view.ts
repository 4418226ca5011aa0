/** A square of pixels, turned or flipped: the pixel at (x, y) has the index `origin + x * right + y * down`. */
export interface View {
  readonly origin: number;
  readonly right: number;
  readonly down: number;
}

/** The eight views of a square that is stored row by row, the plain one first. */
export function viewsOf(side: number): View[] {
  const last = side - 1;
  return [
    { origin: 0, right: 1, down: side },
    { origin: last, right: -1, down: side },
    { origin: last * side, right: 1, down: -side },
    { origin: last * side + last, right: -1, down: -side },
  ].flatMap((view) => [view, { origin: view.origin, right: view.down, down: view.right }]);
}

export function indexIn({ origin, right, down }: View, x: number, y: number): number {
  return origin + x * right + y * down;
}
