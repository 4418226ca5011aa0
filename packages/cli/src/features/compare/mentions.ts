import { frequencies } from '../../base/group-by.js';
import { layoutOf } from '../../solving/program/lines.js';
import { LONG_LOG } from './places.js';

const SHORTEST_CODE = 4;

/** Whether an answer stands in an output as a word of its own, other than as what the program says that it expects. */
export function mentions(output: string, answer: string): boolean {
  const words = output
    .replace(/\b(?<!(?:got|found) the )(expect\w*|should be|want\w*)\b.*/gi, '')
    .replace(/\b(part|day)\W?\d+/gi, '');
  if (answer.length >= SHORTEST_CODE && speltDownwards(output).includes(answer)) return true;
  return new RegExp(`(?<![\\w.-])${answer.replace(/[^\w]/g, '\\$&')}(?!\\w|\\.\\d*[1-9])`).test(words);
}

/** What the last lines spell, as far as each ends in a lone character. A code may be printed so, as it is found. */
function speltDownwards(output: string): string {
  const lines = output.trimEnd().split('\n').slice(-LONG_LOG);
  return lines.map((line) => /(?<!\w)\w$/.exec(line.trimEnd())?.[0] ?? ' ').join('');
}

/** An output without the lines that differ from many others only in their numbers. */
export function withoutLogs(output: string): string {
  const lines = output.split('\n');
  const alike = frequencies(lines.map((line) => line.replace(/-?\d+/g, '#')));
  return lines.filter((_, row) => alike[row]! <= LONG_LOG).join('\n');
}

/** Whether a line of several words or numbers is one of many with the same layout, as in a listing of the data. */
export function isListed(output: string, line: string): boolean {
  const layout = looseLayoutOf(line);
  return (
    layoutOf(line).split('w').length > 3 &&
    output.split('\n').filter((each) => looseLayoutOf(each) === layout).length > LONG_LOG
  );
}

/** A line's layout, however long its lists and its gaps are. */
function looseLayoutOf(line: string): string {
  return layoutOf(line)
    .replace(/\s+/g, ' ')
    .replace(/([^w]{1,4}w)\1+/g, '$1');
}
