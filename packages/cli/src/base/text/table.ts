import { unstyled } from './style.js';
import width from './width.js';

/** Lines up rows of cells. The columns listed in `alignRight` suit numbers. */
export function table(rows: readonly (readonly string[])[], alignRight: readonly number[] = []): string {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, width(unstyled(cell)))));
  }
  const pad = (cell: string, column: number): string => {
    const space = ' '.repeat(widths[column]! - width(unstyled(cell)));
    return alignRight.includes(column) ? space + cell : cell + space;
  };
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export function indent(text: string, by = 2): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(by));
}
