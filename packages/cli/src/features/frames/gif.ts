import type { Colour } from '@adventkit/core';
import { pictureOf } from '@adventkit/core/host';
import { GIFEncoder } from 'gifenc';
import { dotsOf, LETTER_HEIGHT, LETTER_WIDTH } from './lettering.js';

const BACKGROUND = [15, 23, 42];
/** The marks that puzzles favour, by what they usually stand for. Any other gets one of the last colours. */
const COLOURS: [marks: string, rgb: number[]][] = [
  [' .', BACKGROUND],
  ['#█', [134, 200, 150]],
  ['~', [59, 130, 246]],
  ['|', [147, 197, 253]],
  ['oO[]', [240, 190, 90]],
  ['@^>v<+SE', [248, 113, 113]],
  ['', [196, 181, 253]],
  ['', [94, 234, 212]],
  ['', [249, 168, 212]],
  ['', [226, 232, 240]],
];
const SPARE_COLOURS = 4;
/** The colours that a day asks for by name. In the palette they follow those above. */
const NAMED: Record<Colour, number[]> = {
  red: [239, 68, 68],
  green: [34, 197, 94],
  yellow: [250, 204, 21],
  blue: [59, 130, 246],
  magenta: [217, 70, 239],
  cyan: [34, 211, 238],
  grey: [100, 116, 139],
};
const NAMES = Object.keys(NAMED);
const CAPTION_COLOUR = COLOURS.length - 1;
/** The side of one dot of a caption's letters, and the margin around them, in pixels. */
const [DOT, MARGIN] = [2, 4];
const LONGEST_SIDE = 480;
const FRAME_MS = 50;
const LAST_FRAME_MS = 2000;

/** The frames as an animation, with a coloured square for each character, and the caption below. */
export function gifOf(frames: readonly string[]): Uint8Array {
  const pictures = frames.map(pictureOf);
  const columns = pictures.flatMap(({ rows }) => rows).reduce((most, row) => Math.max(most, row.length), 1);
  const rows = Math.max(...pictures.map((picture) => picture.rows.length));
  const cell = Math.min(Math.max(Math.floor(LONGEST_SIDE / Math.max(columns, rows)), 1), 24);
  const letters = Math.max(...pictures.map(({ caption }) => caption.length));
  const captionWidth = Math.min(letters * (LETTER_WIDTH + 1) * DOT + 2 * MARGIN, LONGEST_SIDE);
  const width = Math.max(columns * cell, letters && captionWidth);
  const height = rows * cell + (letters && LETTER_HEIGHT * DOT + 2 * MARGIN);

  const gif = GIFEncoder();
  pictures.forEach((picture, index) => {
    const pixels = new Uint8Array(width * height);
    picture.rows.forEach((row, y) => {
      const top = y * cell * width;
      for (let x = 0; x < row.length; x++)
        pixels.fill(colourOf(row[x]!, picture.colours.get(row[x]!)), top + x * cell, top + (x + 1) * cell);
      for (let line = 1; line < cell; line++) pixels.copyWithin(top + line * width, top, top + width);
    });
    for (const [x, y] of dotsOf(picture.caption)) {
      const [left, top] = [MARGIN + x * DOT, rows * cell + MARGIN + y * DOT];
      if (left + DOT > width) continue;
      for (let line = top; line < top + DOT; line++)
        pixels.fill(CAPTION_COLOUR, line * width + left, line * width + left + DOT);
    }
    const palette = index === 0 ? [...COLOURS.map(([, rgb]) => rgb), ...Object.values(NAMED)] : undefined;
    gif.writeFrame(pixels, width, height, {
      palette,
      delay: index === frames.length - 1 ? LAST_FRAME_MS : FRAME_MS,
    });
  });
  gif.finish();
  return gif.bytes();
}

function colourOf(mark: string, named: Colour | undefined): number {
  if (named) return COLOURS.length + NAMES.indexOf(named);
  const known = COLOURS.findIndex(([marks]) => marks.includes(mark));
  return known >= 0 ? known : COLOURS.length - 1 - (mark.charCodeAt(0) % SPARE_COLOURS);
}
