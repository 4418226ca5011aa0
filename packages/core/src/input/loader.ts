import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { misuse } from '../misuse.js';
import { InputError } from './input-error.js';

/** An input in its normal form: UTF-8, LF, no empty line at either end and no final newline. */
export interface Source {
  readonly bytes: Uint8Array;
  /** The file's own number for the first line that was kept. */
  readonly firstLine: number;
}

export const MAX_INPUT_BYTES = 64 * 2 ** 20;

/** What gets saved in place of an input, and what to do about it. */
const IMPOSTORS: [RegExp, string][] = [
  [
    /^\s*Puzzle inputs differ by user/,
    `the input is the site's "please log in" text, so the cookie was missing or had expired. Run \`aoc login\`, then \`aoc fetch --force\``,
  ],
  [
    /^\s*Please don't repeatedly request this endpoint/,
    `the input is the site's notice that the day is still locked. Download it again after the unlock, with \`aoc fetch --force --wait\``,
  ],
  [
    /^\s*(<!--((?!-->)[^])*-->\s*)*<(!doctype\s+html|html[\s>])/i,
    'the input is a saved HTML page. Save the plain text behind "get your puzzle input", or run `aoc fetch --force`',
  ],
  [
    /^\s*(404 Not Found|50\d Internal Server Error)\s*$/,
    `the input is an error message from the site. Download it again with \`aoc fetch --force\``,
  ],
  [
    // A token by its prefix or its length, or a file in which a tool keeps one.
    /\b53616c7465645f5f[\da-f]{32}|^(?=\d*[a-f])(?=[a-f]*\d)([\da-f]{32}){3,4}\s*$|(session|SESSION)\w*["']?[ \t]*[=:\t][ \t]*["']?[\da-f]{32}/,
    'the input holds a session cookie, so it is not shown. Give the puzzle input here, and the cookie to `aoc login`',
  ],
];

/** The one loader for examples, files, standard input and downloads. */
export function decodeSource(raw: Uint8Array): Source {
  if (raw.length > MAX_INPUT_BYTES) throw tooLarge();
  const text = decodeText(raw).replace(/\r\n?/g, '\n');
  if (/[\0\ufffd]/.test(text)) {
    throw new InputError(
      'the input is binary data or damaged text. Save it as UTF-8, or as UTF-16 with a BOM',
    );
  }
  if (!/[^\0- ]/.test(text)) throw new InputError('the input is empty. Paste the puzzle input into it');
  const opening = text.slice(0, 1024);
  const impostor = IMPOSTORS.find(([pattern]) => pattern.test(opening));
  if (impostor) throw new InputError(impostor[1]);

  return { bytes: Buffer.from(trimLineBreaks(text)), firstLine: text.search(/[^\n]/) + 1 };
}

/** A pattern anchored at the end would take quadratic time over a long run of blank lines. */
export function trimLineBreaks(text: string): string {
  let end = text.length;
  while (text[end - 1] === '\n') end--;
  return text.slice(0, end).replace(/^\n+/, '');
}

export function sourceOf(text: string | Uint8Array): Source {
  if (typeof text !== 'string' && Object.prototype.toString.call(text) !== '[object Uint8Array]')
    misuse('an input is a string or its bytes', text, "lines.join('\\n')");
  return decodeSource(typeof text === 'string' ? Buffer.from(text) : text);
}

export function textOf({ bytes }: Source): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
}

/** The text of any file: UTF-8, or whatever its BOM says. Bytes that are neither become U+FFFD. */
export function decodeText(raw: Uint8Array): string {
  return legacyHookDecode(raw);
}

export function tooLarge(): InputError {
  return new InputError('the input is larger than the limit of 64 MiB. Check that it is the right file');
}
