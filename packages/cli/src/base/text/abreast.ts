import { unstyled } from './style.js';
import width from './width.js';

/** The columns that the longest line of a text takes. */
export function widthOf(text: string): number {
  return Math.max(...text.split('\n').map((line) => width(unstyled(line))));
}

/** Sets texts side by side, with so many spaces between them. */
export function abreast(texts: readonly string[], gutter: number): string {
  const blocks = texts.map((text) => ({ lines: text.split('\n'), columns: widthOf(text) + gutter }));
  const lineOf = (y: number): string =>
    blocks
      .map(({ lines: { [y]: line = '' }, columns }) => line + ' '.repeat(columns - widthOf(line)))
      .join('')
      .trimEnd();
  const height = Math.max(...blocks.map(({ lines }) => lines.length));
  return Array.from({ length: height }, (_, y) => lineOf(y)).join('\n');
}

/** Sets texts side by side, in as many rows as it takes to keep within so many columns. */
export function inRows(texts: readonly string[], gutter: number, columns: number): string[] {
  const rows: string[][] = [];
  for (const text of texts) {
    const row = rows.at(-1);
    if (row && widthOf(abreast([...row, text], gutter)) <= columns) row.push(text);
    else rows.push([text]);
  }
  return rows.map((row) => abreast(row, gutter));
}
