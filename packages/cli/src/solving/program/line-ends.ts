import { readFileSync } from 'node:fs';
import { decodeText, textOf, type Source } from '@adventkit/core/host';
import { isFile } from '../../services/programs/file-pattern.js';

/** How a file ends its lines, and itself. A program may well depend on both. */
export interface LineEnds {
  readonly newline: '\n' | '\r\n';
  /** What follows the last line. */
  readonly ending: string;
}

/** As the site gives an input. */
export const USUAL_ENDS: LineEnds = { newline: '\n', ending: '\n' };

export function lineEndsOf(path: string | undefined): LineEnds {
  const text = path !== undefined && isFile(path) ? decodeText(readFileSync(path)) : '';
  if (text.trim() === '') return USUAL_ENDS;
  let end = text.length;
  while (text[end - 1] === '\n' || text[end - 1] === '\r') end--;
  return { newline: text.includes('\r\n') ? '\r\n' : '\n', ending: text.slice(end) };
}

export function withLineEnds(source: Source, { newline, ending }: LineEnds): Buffer {
  return Buffer.from(source.bytes.length === 0 ? '' : textOf(source).replaceAll('\n', newline) + ending);
}

/** The endings that a program may have been written for, if not these. */
export function otherEndings({ newline, ending }: LineEnds): LineEnds[] {
  const all: LineEnds[] = [USUAL_ENDS, { newline: '\n', ending: '' }];
  return all.filter((other) => other.newline !== newline || other.ending !== ending);
}
