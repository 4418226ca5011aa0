import { isUtf8 } from 'node:buffer';
import { InputError } from './input-error.js';

/** An input in its normal form: UTF-8, LF, no empty line at either end and no final newline. */
export interface Source {
  readonly bytes: Uint8Array;
  /** The file's own number for the first line that was kept. */
  readonly firstLine: number;
}

export const MAX_INPUT_BYTES = 64 * 2 ** 20;

const LF = 10;
const CR = 13;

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
    /^\s*(<!--[^]*?-->\s*)*<(!doctype\s+html|html[\s>])/i,
    'the input is a saved HTML page. Save the plain text behind "get your puzzle input", or run `aoc fetch --force`',
  ],
  [
    /^\s*(404 Not Found|50\d Internal Server Error)\s*$/,
    `the input is an error message from the site. Download it again with \`aoc fetch --force\``,
  ],
];

/** The one loader for examples, files, standard input and downloads. */
export function decodeSource(raw: Uint8Array): Source {
  if (raw.length > MAX_INPUT_BYTES) throw tooLarge();
  const bytes = toLineFeeds(toUtf8(raw));
  if (bytes.includes(0) || !isUtf8(bytes)) {
    throw new InputError('the input is binary data, not text. Save it as UTF-8, or as UTF-16 with a BOM');
  }
  if (bytes.every((byte) => byte <= 32)) {
    throw new InputError('the input is empty. Paste the puzzle input into it');
  }
  const opening = bytes.toString('utf8', 0, 1024);
  const impostor = IMPOSTORS.find(([pattern]) => pattern.test(opening));
  if (impostor) throw new InputError(impostor[1]);

  const start = bytes.findIndex((byte) => byte !== LF);
  const end = bytes.findLastIndex((byte) => byte !== LF) + 1;
  return { bytes: bytes.subarray(start, end), firstLine: start + 1 };
}

export function sourceOf(text: string | Uint8Array): Source {
  return decodeSource(typeof text === 'string' ? Buffer.from(text) : text);
}

export function textOf({ bytes }: Source): string {
  return asBuffer(bytes).toString();
}

/** The text of a file that may have a BOM and may be UTF-16. */
export function decodeText(raw: Uint8Array): string {
  return toUtf8(raw).toString();
}

export function tooLarge(): InputError {
  return new InputError('the input is larger than the limit of 64 MiB. Check that it is the right file');
}

function toUtf8(raw: Uint8Array): Buffer {
  const [first, second, third] = raw;
  if (first === 0xef && second === 0xbb && third === 0xbf) return asBuffer(raw).subarray(3);
  const encoding =
    first === 0xff && second === 0xfe
      ? 'utf-16le'
      : first === 0xfe && second === 0xff
        ? 'utf-16be'
        : undefined;
  if (!encoding) return asBuffer(raw);
  try {
    return Buffer.from(new TextDecoder(encoding, { fatal: true }).decode(raw));
  } catch {
    throw new InputError('the file starts as UTF-16 but is damaged or cut short. Save it again as UTF-8');
  }
}

function toLineFeeds(bytes: Buffer): Buffer {
  if (!bytes.includes(CR)) return bytes;
  const result = Buffer.alloc(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== CR) result[length++] = bytes[at]!;
    else if (bytes[at + 1] !== LF) result[length++] = LF;
  }
  return result.subarray(0, length);
}

function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
