/** Moves a row or a column of pixels along, and round at its end. It has `length` pixels, `step` apart. */
export function rotate(pixels: number[], first: number, step: number, length: number, by: number): void {
  const before = new Array<number>(length);
  for (let at = 0; at < length; at++) before[at] = pixels[first + at * step]!;
  for (let at = 0, to = by % length; at < length; at++, to = to + 1 < length ? to + 1 : 0)
    pixels[first + to * step] = before[at]!;
}
