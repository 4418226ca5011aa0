import { readFileSync } from 'node:fs';
import { decodeText, textOf, type Source } from '@adventkit/core/host';
import { isFile } from '../../services/programs/file-pattern.js';

/** How a file ends its lines, and itself. A program may well depend on both. */
export interface LineEnds {
  readonly newline: '\n' | '\r\n';
  /** What follows the last line. */
  readonly ending: string;
  /** What else the user's file has that the site's inputs lack, such as "a byte order mark". No other input is given that. */
  readonly quirk?: string;
}

/** As the site gives an input. */
export const USUAL_ENDS: LineEnds = { newline: '\n', ending: '\n' };

export function lineEndsOf(path: string | undefined): LineEnds {
  if (path === undefined || !isFile(path)) return USUAL_ENDS;
  const bytes = readFileSync(path);
  const text = decodeText(bytes);
  if (text.trim() === '') return USUAL_ENDS;
  let end = text.length;
  while (text[end - 1] === '\n' || text[end - 1] === '\r') end--;
  return {
    newline: text.includes('\r\n') ? '\r\n' : '\n',
    ending: text.slice(end),
    quirk: quirkOf(bytes, text),
  };
}

function quirkOf(bytes: Buffer, text: string): string | undefined {
  if (bytes.includes(0)) return 'UTF-16 text';
  if (!bytes.equals(Buffer.from(text))) return 'a byte order mark';
  if (/^[\r\n]/.test(text)) return 'a blank first line';
  return /\r(?!\n)/.test(text) || (text.includes('\r\n') && /(?<!\r)\n/.test(text))
    ? 'odd line ends'
    : undefined;
}

export function withLineEnds(source: Source, { newline, ending }: LineEnds): Buffer {
  return Buffer.from(source.bytes.length === 0 ? '' : textOf(source).replaceAll('\n', newline) + ending);
}

/** The endings that a source may have been written for, if not these. A file with a quirk is first tried without only that. */
export function otherEndings(own: LineEnds, source = ''): LineEnds[] {
  const newlines = source.includes(String.raw`\r\n`) ? (['\n', '\r\n'] as const) : (['\n'] as const);
  const all = newlines.flatMap((newline) => [newline, ''].map((ending) => ({ newline, ending })));
  const others = all.filter(({ newline, ending }) => newline !== own.newline || ending !== own.ending);
  return own.quirk ? [own, ...others] : others;
}
