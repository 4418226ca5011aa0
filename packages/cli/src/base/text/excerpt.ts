import { visible } from './style.js';
import width from './width.js';

const CONTEXT = 36;

/** A line with a caret under one column. A long line is cut to the part around it. */
export function excerpt(line: string, column: number): string {
  // A line may be megabytes long, and a character may take two UTF-16 units.
  const skipped = Math.max(column - 1 - CONTEXT, 0);
  let start = 0;
  for (let count = 0; count < skipped; count++) start += line.codePointAt(start)! > 0xffff ? 2 : 1;
  const characters = [...line.slice(start, start + 4 * CONTEXT + 2)];
  const at = column - 1 - skipped;
  const show = (from: number, to: number): string =>
    visible(characters.slice(from, to).join('')).replaceAll('\t', ' ');
  const before = (skipped > 0 ? '…' : '') + show(0, at);
  const after = show(at, at + CONTEXT) + (characters.length > at + CONTEXT ? '…' : '');
  return `  ${before}${after}\n  ${' '.repeat(width(before))}^`;
}
