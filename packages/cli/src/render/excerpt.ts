import { visible } from './style.js';
import width from './width.js';

const CONTEXT = 36;

/** A line with a caret under one column. A long line is cut to the part around it. */
export function excerpt(line: string, column: number): string {
  // A character may take two UTF-16 units, so this holds at least all up to the end of the context.
  const characters = [...line.slice(0, 2 * (column + CONTEXT + 1))];
  const at = column - 1;
  const show = (start: number, end: number): string =>
    visible(characters.slice(Math.max(start, 0), end).join('')).replaceAll('\t', ' ');
  const before = (at > CONTEXT ? '…' : '') + show(at - CONTEXT, at);
  const after = show(at, at + CONTEXT) + (characters.length > at + CONTEXT ? '…' : '');
  return `  ${before}${after}\n  ${' '.repeat(width(before))}^`;
}
