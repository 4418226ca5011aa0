import { inspect } from 'node:util';

const LONGEST = 400;
const GRID = { rows: 24, columns: 60, cell: 4 };

type Row = string | unknown[];

/** Whether a value is neither a function, nor a module of functions, nor a stream. */
export function isData(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return value !== undefined && typeof value !== 'function';
  const isCode = (field: PropertyDescriptor): boolean => typeof field.value === 'function' || 'get' in field;
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  return (
    isList ||
    !('on' in value || 'then' in value || Object.values(Object.getOwnPropertyDescriptors(value)).some(isCode))
  );
}

/** A value on one line, or a small grid as its rows. */
export function written(value: unknown, { mayCrop = false } = {}): string {
  const options = {
    depth: 3,
    maxArrayLength: 40,
    maxStringLength: LONGEST,
    breakLength: Infinity,
    compact: true,
  };
  return (
    drawn(value, mayCrop) ??
    inspect(value, options)
      .replace(/\s*\n\s*/g, ' ')
      .replace(/(?<=[[{]) | (?=[\]}])/g, '')
  );
}

/** Of a large grid, it draws the part that is not all one value. */
function drawn(value: unknown, mayCrop: boolean): string | undefined {
  if (!Array.isArray(value) || value.length < 3) return undefined;
  const isRow = (row: unknown): row is Row =>
    (typeof row === 'string' || Array.isArray(row)) && row.length > 2;
  if (!value.every(isRow) || value.some(({ length }) => length !== value[0]!.length)) return undefined;
  const { heading, rows } = mayCrop && !fits(value) ? cropped(value) : { heading: [], rows: value };
  if (!fits(rows)) return undefined;
  const cells = rows.map((row) => Array.from(row, cellOf));
  const width = Math.max(...cells.flat().map((cell) => cell?.length ?? Infinity));
  if (width > GRID.cell) return undefined;
  const lines = cells.map((row) => row.map((cell) => cell!.padStart(width)).join(width > 1 ? ' ' : ''));
  return [...heading, ...lines].join('\n');
}

function fits(rows: readonly Row[]): boolean {
  return rows.length <= GRID.rows && rows[0]!.length <= GRID.columns;
}

function cropped(rows: readonly Row[]): { heading: string[]; rows: readonly Row[] } {
  const blank = rows.at(-1)!.at(-1);
  const columnsIn = (row: Row): number[] => Array.from(row).flatMap((cell, x) => (cell === blank ? [] : x));
  const isUsed = (row: Row): boolean => Array.from(row).some((cell) => cell !== blank);
  const [top, bottom] = [rows.findIndex(isUsed), rows.findLastIndex(isUsed)];
  if (top < 0 || bottom - top >= GRID.rows) return { heading: [], rows };
  const used = rows.slice(top, bottom + 1);
  const xs = used.flatMap(columnsIn).sort((a, b) => a - b);
  const heading = `(from [${top}][${xs[0]}]; all else is ${inspect(blank)})`;
  return { heading: [heading], rows: used.map((row) => row.slice(xs[0], xs.at(-1)! + 1)) };
}

function cellOf(cell: unknown): string | undefined {
  if (typeof cell === 'boolean') return cell ? '1' : '0';
  return typeof cell === 'string' || typeof cell === 'number' ? String(cell) : undefined;
}
