import { misuse } from '../misuse.js';
import { FONTS } from './glyphs.js';

/** Rows of `#` and `.`, all of one length. */
type Bitmap = string[];

/** More marks than this are text or a map, not a drawing. */
const MAX_MARKS = 8;
/** Taking the frames off a larger picture, one by one, could take minutes. */
const MAX_CELLS = 250_000;

/**
 * The block letters in a picture, or `undefined` if a glyph is unknown. A part need only return its picture; this
 * is for a day that must know whether it has found the message.
 */
export function readLetters(picture: string): string | undefined {
  if (typeof picture !== 'string') misuse('readLetters() takes text', picture, 'readLetters(String(grid))');
  if (picture.length > MAX_CELLS) return undefined;
  const cells = picture.split('\n').map((row) => [...row.replaceAll('\ufe0f', '')]);
  const marks = new Set(picture.replace(/\n|\ufe0f/g, ''));
  if (marks.size > MAX_MARKS) return undefined;

  // Each mark is tried as the lit one and as the dark one, and all the attempts that give letters must agree.
  const readings = new Set<string | undefined>();
  for (const mark of marks) {
    readings.add(read(cells, (cell) => cell === mark));
    // With two marks, "all but this one" is the other.
    if (marks.size > 2) readings.add(read(cells, (cell) => cell !== mark && cell !== ' '));
  }
  readings.delete(undefined);
  return readings.size === 1 ? [...readings][0] : undefined;
}

function read(cells: string[][], isLit: (cell: string) => boolean): string | undefined {
  let box = crop(cells, isLit);
  while (isFramed(box, isLit))
    box = crop(
      box.slice(1, -1).map((row) => row.slice(1, -1)),
      isLit,
    );
  // A third mark among the letters might be a lit cell, which could turn an F into an E.
  let dark: string | undefined;
  const bitmap: Bitmap = [];
  for (const row of box) {
    let drawn = '';
    for (const cell of row) {
      if (cell !== ' ' && !isLit(cell) && cell !== (dark ??= cell)) return undefined;
      drawn += isLit(cell) ? '#' : '.';
    }
    bitmap.push(drawn);
  }
  return spell(bitmap) ?? spell(halve(bitmap));
}

/** The smallest rectangle that holds every lit cell. */
function crop(cells: string[][], isLit: (cell: string) => boolean): string[][] {
  const hasLight = (row: string[]): boolean => row.some(isLit);
  const rows = cells.slice(cells.findIndex(hasLight), cells.findLastIndex(hasLight) + 1);
  const left = rows.filter(hasLight).reduce((min, row) => Math.min(min, row.findIndex(isLit)), Infinity);
  const right = rows.reduce((max, row) => Math.max(max, row.findLastIndex(isLit)), 0);
  return rows.map((row) =>
    (row.length > right ? row : [...row, ...' '.repeat(right + 1 - row.length)]).slice(left, right + 1),
  );
}

function isFramed(box: string[][], isLit: (cell: string) => boolean): boolean {
  const hasSides = (row: string[]): boolean => isLit(row[0]!) && isLit(row.at(-1)!);
  return box.length > 2 && box[0]!.every(isLit) && box.at(-1)!.every(isLit) && box.every(hasSides);
}

/** Undoes drawing each cell two characters wide. A picture that was not drawn so gives no rows. */
function halve(bitmap: Bitmap): Bitmap {
  const isDoubled = bitmap.every((row) => row.replace(/(.)\1/g, '') === '');
  return isDoubled ? bitmap.map((row) => row.replace(/(.)./g, '$1')) : [];
}

function spell(bitmap: Bitmap): string | undefined {
  const font = FONTS[bitmap.length];
  if (!font) return undefined;
  const glyphs = Object.entries(font).map(([letter, glyph]) => ({ letter, rows: glyph.split(' ') }));
  const isGap = (x: number): boolean => bitmap.every((row) => row[x] !== '#');

  let letters = '';
  for (let x = 0; x < bitmap[0]!.length;) {
    if (isGap(x)) {
      x++;
      continue;
    }
    const found = glyphs.find(
      ({ letter, rows }) =>
        bitmap.every((row, y) => row.startsWith(rows[y]!, x)) &&
        // Only Y fills its whole cell, and so may touch the next letter.
        (letter === 'Y' || isGap(x + rows[0]!.length)),
    );
    if (!found) return undefined;
    letters += found.letter;
    x += found.rows[0]!.length;
  }
  return letters || undefined;
}
