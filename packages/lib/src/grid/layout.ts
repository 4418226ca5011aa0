import { InputError, type Input } from '@adventkit/core';
import { checkIterable } from '../checks.js';
import { code } from './code.js';

export const DIGITS = '0123456789';

const TAB = 9;
const LF = 10;
const SPACE = 32;

/** Where a grid's rows lie in the input. Every cell is ASCII, so an offset counts bytes and characters alike. */
export interface Layout {
  readonly input: Input;
  readonly width: number;
  readonly starts: readonly number[];
  /** A row may end short of the width only if a space is a mark. */
  readonly ends: readonly number[];
}

/** Finds and checks the rows. Without `marks`, a cell is any visible ASCII character. */
export function readLayout(input: Input, marks?: string): Layout {
  if (marks !== undefined) checkIterable('a grid', marks, 'its marks as a string');
  const isMark = new Uint8Array(256);
  if (marks === undefined) isMark.fill(1, SPACE + 1, 127);
  else for (const mark of marks) isMark[code(mark)] = 1;
  const hasSpaces = isMark[SPACE] === 1;

  const { bytes } = input;
  const { starts, ends } = findRows(bytes, hasSpaces);
  if (starts.length === 0) input.fail('expected a grid, found nothing');
  let width = ends[0]! - starts[0]!;
  for (let y = 0; y < starts.length; y++) {
    const start = starts[y]!;
    const length = ends[y]! - start;
    const stray = findStray(bytes, start, start + length, isMark);
    if (stray >= 0) failAtStray(input.slice(stray), marks);
    if (hasSpaces) width = Math.max(width, length);
    else if (length !== width) {
      input
        .slice(start + Math.min(length, width))
        .fail(`this row has ${length} cells, but the first has ${width}`);
    }
  }
  return { input, width, starts, ends };
}

/** Rejects the input at a cell, or at the grid's start if the cell was not read from it. */
export function failAt(layout: Layout | undefined, x: number, y: number, message: string): never {
  if (!layout) throw new InputError(message);
  const start = layout.starts[y];
  if (start === undefined || x < 0) return layout.input.fail(message);
  return layout.input.slice(Math.min(start + x, layout.ends[y]!)).fail(message);
}

/** Trailing spaces never count, so that a grid is the same whether or not an editor has trimmed them. */
function findRows(bytes: Uint8Array, keepsIndent: boolean): { starts: number[]; ends: number[] } {
  const starts: number[] = [];
  const ends: number[] = [];
  let height = 0;
  for (let next = 0; next < bytes.length;) {
    let start = next;
    let end = bytes.indexOf(LF, start);
    if (end < 0) end = bytes.length;
    next = end + 1;
    while (end > start && isBlank(bytes[end - 1]!)) end--;
    while (!keepsIndent && start < end && isBlank(bytes[start]!)) start++;
    if (start === end && height === 0) continue;
    starts.push(start);
    ends.push(end);
    if (start < end) height = starts.length;
  }
  starts.length = ends.length = height;
  return { starts, ends };
}

function isBlank(byte: number): boolean {
  return byte === SPACE || byte === TAB;
}

function findStray(bytes: Uint8Array, start: number, end: number, isMark: Uint8Array): number {
  for (let at = start; at < end; at++) if (isMark[bytes[at]!] === 0) return at;
  return -1;
}

function failAtStray(rest: Input, marks: string | undefined): never {
  const point = rest.text.codePointAt(0)!;
  // A pasted no-break space looks like any other, so what is not ASCII is also spelled out.
  const spelled = point > 126 ? ` (U+${point.toString(16).toUpperCase().padStart(4, '0')})` : '';
  const found = JSON.stringify(String.fromCodePoint(point)) + spelled;
  if (marks === DIGITS) return rest.fail(`expected a digit, found ${found}`);
  if (marks !== undefined) return rest.fail(`expected one of "${marks}", found ${found}`);
  const advice = point === SPACE ? '. To read a grid that has spaces, list its marks' : '';
  return rest.fail(`expected a visible ASCII character, found ${found}${advice}`);
}
