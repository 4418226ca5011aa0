import { GIFEncoder } from 'gifenc';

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
const LONGEST_SIDE = 480;
const FRAME_MS = 50;
const LAST_FRAME_MS = 2000;

/** The frames as an animation, with a coloured square for each character. */
export function gifOf(frames: readonly string[]): Uint8Array {
  const pictures = frames.map((frame) => frame.split('\n'));
  const columns = pictures.flat().reduce((most, row) => Math.max(most, row.length), 1);
  const rows = Math.max(...pictures.map((picture) => picture.length));
  const cell = Math.min(Math.max(Math.floor(LONGEST_SIDE / Math.max(columns, rows)), 1), 24);
  const [width, height] = [columns * cell, rows * cell];

  const gif = GIFEncoder();
  pictures.forEach((picture, index) => {
    const pixels = new Uint8Array(width * height);
    picture.forEach((row, y) => {
      const top = y * cell * width;
      for (let x = 0; x < row.length; x++)
        pixels.fill(colourOf(row[x]!), top + x * cell, top + (x + 1) * cell);
      for (let line = 1; line < cell; line++) pixels.copyWithin(top + line * width, top, top + width);
    });
    const palette = index === 0 ? COLOURS.map(([, rgb]) => rgb) : undefined;
    gif.writeFrame(pixels, width, height, {
      palette,
      delay: index === frames.length - 1 ? LAST_FRAME_MS : FRAME_MS,
    });
  });
  gif.finish();
  return gif.bytes();
}

function colourOf(mark: string): number {
  const known = COLOURS.findIndex(([marks]) => marks.includes(mark));
  return known >= 0 ? known : COLOURS.length - 1 - (mark.charCodeAt(0) % SPARE_COLOURS);
}
