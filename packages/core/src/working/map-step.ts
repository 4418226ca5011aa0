import { misuse } from '../misuse.js';
import type { Marks, Picture, Place } from './show.js';
import type { MapStep } from './step.js';

/** A larger map is cropped to its top left corner. */
const MOST = { columns: 100, rows: 40 };

interface Canvas {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly cellAt: (x: number, y: number) => string;
}

/** A copy of a picture, with its marks drawn in. */
export function mapStep(title: string, picture: Picture, marks: Marks = {}): MapStep {
  if (typeof title !== 'string' || picture === undefined)
    misuse('show.map() takes a title and a picture', title, "show.map('The route', maze, { path })");
  const drawn = Object.entries(marks).flatMap(([mark, places], layer) =>
    marksOf(mark, [...places]).map((marked) => ({ ...marked, layer })),
  );
  const { left, top, width, height, cellAt } =
    typeof picture !== 'string' && Symbol.iterator in picture
      ? canvasOfPlaces([...picture], drawn)
      : canvasOfRows(rowsOf(picture));

  const rows = Array.from({ length: Math.min(height, MOST.rows) }, (_, y) =>
    Array.from({ length: Math.min(width, MOST.columns) }, (_, x) => cellAt(left + x, top + y)),
  );
  const shown = drawn
    .map(({ x, y, ...rest }) => ({ x: x - left, y: y - top, ...rest }))
    .filter(({ x, y }) => rows[y]?.[x] !== undefined);
  for (const { x, y, mark } of shown) rows[y]![x] = mark;

  const widest = rows.flat().reduce((most, cell) => Math.max(most, [...cell].length), 1);
  const remarks = [
    (left !== 0 || top !== 0) && `from ${left},${top}`,
    (width > MOST.columns || height > MOST.rows) && `the top left corner of ${width}×${height}`,
  ].filter(Boolean);
  return {
    kind: 'map',
    title: remarks.length > 0 ? `${title} (${remarks.join('; ')})` : title,
    rows: widest === 1 ? rows : rows.map((row) => row.map((cell, x) => cell.padStart(widest + Math.sign(x)))),
    marks: shown.map(({ x, y, layer }) => ({ x, y, layer })),
  };
}

/** On a path, each place after the first has an arrow for the way in which it was entered. */
function marksOf(mark: string, places: Place[]): (Place & { mark: string })[] {
  if (mark !== 'path' && [...mark].length !== 1)
    misuse('a mark is one character, or `path`', mark, "show.map('The route', maze, { path, O: traps })");
  if (mark !== 'path') return places.map(({ x, y }) => ({ x, y, mark }));
  return places.slice(1).flatMap(({ x, y }, index) => {
    const [across, down] = [Math.sign(x - places[index]!.x), Math.sign(y - places[index]!.y)];
    return across === 0 && down === 0 ? [] : { x, y, mark: '\\^/< >/v\\'[3 * down + across + 4]! };
  });
}

/** A `Grid` has rows of any cells. Anything else is read from its text. */
function rowsOf(picture: { toString(): string; rows?: () => unknown[][] }): string[][] {
  const textOf = (cell: unknown): string => (typeof cell === 'boolean' ? (cell ? '#' : '.') : String(cell));
  if (typeof picture.rows === 'function') return picture.rows().map((row) => row.map(textOf));
  return Array.from(picture.toString().split('\n'), (line) => [...line]);
}

function canvasOfRows(rows: string[][]): Canvas {
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  return { left: 0, top: 0, width, height: rows.length, cellAt: (x, y) => rows[y]![x] ?? ' ' };
}

function canvasOfPlaces(places: Place[], marked: Place[]): Canvas {
  const lit = new Set(places.map(({ x, y }) => `${x},${y}`));
  const all = [...places, ...marked];
  const extent = (axis: 'x' | 'y'): [start: number, length: number] => {
    const values = all.map((place) => place[axis]).sort((a, b) => a - b);
    return values.length === 0 ? [0, 0] : [values[0]!, values.at(-1)! - values[0]! + 1];
  };
  const [[left, width], [top, height]] = [extent('x'), extent('y')];
  return { left, top, width, height, cellAt: (x, y) => (lit.has(`${x},${y}`) ? '#' : '.') };
}
