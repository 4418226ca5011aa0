import { inspect } from 'node:util';

const LONGEST = 400;
const GRID = { rows: 24, columns: 60, cell: 4 };

/** Whether a value is neither a function, nor a module of functions, nor a stream. */
export function isData(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return value !== undefined && typeof value !== 'function';
  const isCode = ({ value: field, get }: PropertyDescriptor): boolean => typeof field === 'function' || !!get;
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  return (
    isList ||
    !('on' in value || 'then' in value || Object.values(Object.getOwnPropertyDescriptors(value)).some(isCode))
  );
}

/** A value on one line, or a small grid as its rows. */
export function written(value: unknown): string {
  const options = {
    depth: 3,
    maxArrayLength: 40,
    maxStringLength: LONGEST,
    breakLength: Infinity,
    compact: true,
  };
  return (
    drawn(value) ??
    inspect(value, options)
      .replace(/\s*\n\s*/g, ' ')
      .replace(/(?<=[[{]) | (?=[\]}])/g, '')
  );
}

function drawn(value: unknown): string | undefined {
  if (!Array.isArray(value) || value.length < 3 || value.length > GRID.rows) return undefined;
  const isRow = (row: unknown): row is string | unknown[] =>
    (typeof row === 'string' || Array.isArray(row)) && row.length > 2 && row.length <= GRID.columns;
  if (!value.every(isRow) || value.some(({ length }) => length !== value[0]!.length)) return undefined;
  const cells = value.map((row) => Array.from(row, cellOf));
  const width = Math.max(...cells.flat().map((cell) => cell?.length ?? Infinity));
  if (width > GRID.cell) return undefined;
  return cells.map((row) => row.map((cell) => cell!.padStart(width)).join(width > 1 ? ' ' : '')).join('\n');
}

function cellOf(cell: unknown): string | undefined {
  if (typeof cell === 'boolean') return cell ? '1' : '0';
  return typeof cell === 'string' || typeof cell === 'number' ? String(cell) : undefined;
}
