import { plural } from '../../base/text/quantities.js';
import { sectionsOf } from './shrinking/outline.js';
import { lineCount, SMALL } from './shrinking/shrink.js';

/** More than this is in the file alone. */
const SHOWN = { lines: 40, columns: 200 };

/** As much of a witness as a report has room for. Each section has its share, since a large map may come before a few moves. */
export function previewOf(text: string): string {
  if (text.length <= SMALL.characters) return text;
  const { sections, areRecords } = sectionsOf(text);
  const blocks = areRecords ? [text.split('\n')] : sections;
  const share = lineCount(text) > SHOWN.lines ? Math.floor(SHOWN.lines / blocks.length) : Infinity;
  return blocks.map((lines) => startOf(lines, share).join('\n')).join('\n\n');
}

function startOf(lines: readonly string[], most: number): string[] {
  const shown = lines
    .slice(0, most)
    .map((line) => (line.length > SHOWN.columns ? `${line.slice(0, SHOWN.columns)}…` : line));
  return lines.length > most ? [...shown, `… and ${plural(lines.length - most, 'more line')}`] : shown;
}
