import { code, type FlatGrid } from '@adventkit/lib/grid';

const [LEFT, UP, RIGHT, DOWN] = [1, 2, 4, 8];

/** The sides that each piece may join. A curve has two ways to lie, and a cart stands on straight track. */
const PIECES: Record<string, number[]> = {
  ' ': [0],
  '-<>': [LEFT | RIGHT],
  '|^v': [UP | DOWN],
  '+': [LEFT | UP | RIGHT | DOWN],
  '/': [LEFT | UP, RIGHT | DOWN],
  '\\': [LEFT | DOWN, RIGHT | UP],
};

/**
 * Refuses a track that is not a closed loop. In reading order, the track that arrives from the left and from above
 * settles how a piece lies, and so where track must go on to the right and below.
 */
export function checkLoops(mine: FlatGrid): void {
  const sidesOf = new Int8Array(128 * 4).fill(-1);
  for (const [marks, ways] of Object.entries(PIECES)) {
    for (const mark of marks)
      for (const sides of ways) sidesOf[4 * code(mark) + (sides & (LEFT | UP))] = sides;
  }
  const { cells, width, height } = mine;
  const fromAbove = new Uint8Array(width);
  for (let y = 0; y < height; y++) {
    const row = mine.indexOf(0, y);
    const outwards = y === height - 1 ? DOWN : 0;
    let fromLeft = 0;
    for (let x = 0; x < width; x++) {
      const sides = sidesOf[4 * cells[row + x]! + fromLeft + fromAbove[x]!]!;
      if (sides < 0 || sides & (x === width - 1 ? outwards | RIGHT : outwards))
        mine.fail(row + x, 'the track is open here, but every track is a loop. Were spaces or lines lost?');
      fromLeft = sides & RIGHT ? LEFT : 0;
      fromAbove[x] = sides & DOWN ? UP : 0;
    }
  }
}
