// What a failed command printed, cut to what a person needs, for the end of a message.
import { stripVTControlCharacters } from 'node:util';
import { indent } from '../../base/text/table.js';

const LONGEST_LINE = 200;
/** Node and Java give the error first, and then frames like these. */
const FRAMES = /(^[ \t]+at .*\n){7,}/gm;

/** Python ends with its error and Node starts with it, so both ends are kept, after long runs of frames are cut. */
export function tracebackIn(output: string): string {
  const folded = `${output.replaceAll('\r', '').trimEnd()}\n`.replace(
    FRAMES,
    (frames) => `${frames.split('\n', 6).join('\n')}\n    …\n`,
  );
  return block(folded, 12, 28);
}

/** A compiler's first errors matter, since the later ones often follow from them. */
export function buildErrorsIn(output: string): string {
  return block(output, 40, 3);
}

export function endsOf(output: string): string {
  return block(output, 20, 10);
}

export function endOf(output: string): string {
  return block(output, 0, 12);
}

function block(output: string, head: number, tail: number): string {
  if (output.trim() === '') return '';
  const lines = stripVTControlCharacters(output)
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split(/\r?\n/);
  const kept = lines.length > head + tail + 1 ? [...lines.slice(0, head), '…', ...lines.slice(-tail)] : lines;
  const cut = kept.map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
  return `:\n${indent(cut.join('\n'), 2)}`;
}
