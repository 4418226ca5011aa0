// Many programs first say how much they have read, in a line that looks like an answer.
import { isUnderName, type Found } from '../../solving/program/output.js';

const ABOUT_SIZE =
  /\b(input|length|len|size|read|loaded|parsed|width|height)\b|^[\W\d]*((num(ber)?|of|total|count|found|got)[\W_\d]*)*(lines|rows|entries)[\W\d]*(count[\W\d]*)?$/i;

/** Whether a line speaks of the input's size, and its value is the number of lines, of characters, or of columns. */
export function isSizeOf(lines: readonly string[], found: Found): boolean {
  if (isUnderName(found) || !ABOUT_SIZE.test(found.line)) return false;
  // A final newline may count as one more.
  return [lines.length, lines.join('\n').length, lines[0]!.length].some((size) =>
    [size, size + 1].includes(Number(found.answer)),
  );
}

/** Whether a value is the number of the input's lines, with no word to say so. */
export function isBareLineCount(lines: readonly string[], { line }: Found): boolean {
  return line.trim() === String(lines.length);
}
