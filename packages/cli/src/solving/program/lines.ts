import { stripVTControlCharacters } from 'node:util';
import { readAnswer, type Part } from '@adventkit/core/host';
import { frequencies } from '../../base/group-by.js';
import { withoutAsides } from './values.js';

/** A line of a program's output, or a picture of several. */
export interface Line {
  /** As it was printed. */
  readonly printed: string;
  /** With times and other asides blanked out. A picture is its letters. */
  readonly text: string;
  readonly namings: readonly Naming[];
}

/** Words that name a part, such as `Part 1` or `p2`. */
export interface Naming {
  readonly part: Part;
  readonly start: number;
  readonly end: number;
}

const NAMING =
  /(?<![a-z\d])(?![pq] (?<=\w.*..))(?:(?:part|parte|partie|teil|pt|p|q|question|star|answer|solution|task|ans|res|result)(?:[ _.#-]|(?<=part): (?=[12] *[|,;]))?(?:0?([12])(?=\W*[\w]|\W*[:=)\]-]|(?<=(?:part|star|task|pt|p).{1,3}))|(one|two))|(?:puzzle|problem)[ _#]?([12])(?= (?:solution|answer|result))|(?:solution|result|answer)[ _]([ab])(?= ?[:=(])|day[ _#]*\d\d?(?:[._-]([12])|([ab]))(?!\.[a-z])|part[ _-]?(a|b|ii?)|(first|second|1st|2nd) (?:part|star|half|answer|solution|task|puzzle)|(silver|gold)(?=:|(?<=^\W*\w+)[ =]+\S+\s*$))(?![a-z\d]|[.,*+]\d)/gi;

/** After these words, a number may be a part's, as in `answer 2`, or a value, as in `answer 35`. */
const RESULT = '(answer|solution|result|ans|res)';
const RESULT_AS_NAME = new RegExp(`^${RESULT} [12]$`, 'i');
const OTHER_RESULT = new RegExp(String.raw`\b${RESULT} (?!0?[12]\b)\d`, 'i');

/** A line such as `Part 1 done!`, which is no heading: what follows it belongs to the next part. */
const PROGRESS =
  /^\W*(part\W?\w+ (is |tests? )?(done|passed|finished|complete)|((done|finished)( with)?|end( of)?) part\W?\w+)[\s.!]*$/i;

/** Many words in brackets, as in `(with the answer to part 1 as the seed)`, which may mention the other part. */
const REMARK = /\((?:[^()\s]+ ){5,}[^()\s]*\)/g;

/** The end of an output whose log was printed with no newline after it, as in `3 4 * 5 6 + 7 Total: 35`. */
const LABEL_AFTER_LOG = /(?<=[^a-z\n]{12})[a-z][a-z ]{2,30}[:=] ?-?\d+$/i;

/** The data in a tuple that also has a number or two, as a function's result `(35, [1, 2, 3])` does. */
const DATA_IN_TUPLE = /(?<=^\((?:-?\d+, ){1,2})[[{].*[\]}](?=\)$)|(?<=^\()[[{].*[\]}](?=, -?\d+\)$)/;

/** A list that follows a number which words lead up to, as in `the cost is 35 by [1, 2, 3]`. */
const LIST_AFTER_VALUE = /(?<=(?:\bis|[:=]) ?-?\d+[^\d[]{1,20})\[.*,.*\]\s*$/;

/** Longer lines are dumps of data, and searching them would be slow. */
export const LONGEST_LINE = 1000;
const END_OF_LINE = 100;
/** Of a long output, so many lines at each end are searched whatever they hold. */
const LINES_AT_AN_END = 300;
/** With more lines than this that are unlike the others, it is a dump of data, in which all are. */
const MOST_RARE = 20;
const FONT_HEIGHTS = [10, 6];

/** @param mayDraw Whether an answer may be block letters. A column of numbers can look like one. */
export function linesOf(output: string, mayDraw = true): Line[] {
  // A terminal shows nothing for a NUL, so its owner sees the text on either side as one.
  const all = stripVTControlCharacters(output)
    .replaceAll('\0', '')
    .trimEnd()
    .replace(LABEL_AFTER_LOG, '\n$&')
    .split(/[\r\n]+/)
    .map((line) => line.replace(DATA_IN_TUPLE, '…'))
    .flatMap((line) => (line.length > LONGEST_LINE ? answerAtAnEndOf(line) : line))
    .filter((line) => line.trim() !== '');
  const printed = withoutMiddleOfLogs(all);

  // From the end, since the last picture is the one that counts.
  const lines: Line[] = [];
  for (let end = printed.length; end > 0;) {
    const picture = mayDraw ? pictureBefore(printed, end) : undefined;
    const line = printed[end - 1]!;
    const text = picture?.letters ?? withoutAsides(line);
    lines.push({ printed: picture?.rows.join('\n') ?? line, text, namings: picture ? [] : namingsIn(text) });
    end -= picture?.rows.length ?? 1;
  }
  return withoutValuesAsNamings(lines.reverse());
}

/** Where the answer is one number, such a list is only how it was reached. */
export function withoutListAfterValue(line: Line): Line {
  return { ...line, text: line.text.replace(LIST_AFTER_VALUE, '…') };
}

/** In a log that has `found answer 35`, the line `found answer 2` names no part. */
function withoutValuesAsNamings(lines: readonly Line[]): Line[] {
  const formOf = ({ text }: Line): string => text.replace(/\d+/g, '#').trim();
  const logs = new Set(lines.filter(({ text }) => OTHER_RESULT.test(text)).map(formOf));
  return lines.map((line) => {
    if (line.namings.length === 0 || !logs.has(formOf(line))) return line;
    const namings = line.namings.filter(
      ({ start, end }) => !RESULT_AS_NAME.test(line.text.slice(start, end)),
    );
    return { ...line, namings };
  });
}

/** A program may print its input or a path on the line of its answer. */
function answerAtAnEndOf(line: string): string[] {
  const first = /^\W*part\W*\w+\W+-?\d+(?= [^\d ])/i.exec(line.slice(0, END_OF_LINE));
  const last = /\bpart\W*\w+\W+\d.*|(?<!\d\W*)(?::|=|->) ?-?\d+\s*$/i.exec(line.slice(-END_OF_LINE));
  return [first, last].flatMap((found) => found?.[0] ?? []);
}

/** Between the logs of two parts stands the answer to the first, on a line that names it or is unlike the others. */
function withoutMiddleOfLogs(lines: readonly string[]): readonly string[] {
  if (lines.length <= 2 * LINES_AT_AN_END) return lines;
  const alike = frequencies(lines.map(layoutOf));
  const isAtAnEnd = (row: number): boolean => row < LINES_AT_AN_END || row >= lines.length - LINES_AT_AN_END;
  const isRare = (row: number): boolean => alike[row]! <= 2 && /\d/.test(lines[row]!);
  const rare = [...lines.keys()].filter((row) => !isAtAnEnd(row) && isRare(row));
  const kept = new Set(rare.length <= MOST_RARE ? rare : []);
  return lines.filter((line, row) => isAtAnEnd(row) || kept.has(row) || /^\W*(part|pt\W?[12])/i.test(line));
}

/** A line with every word and number made alike. */
export function layoutOf(line: string): string {
  return line.trim().replace(/[\w-]+/g, 'w');
}

function namingsIn(text: string): Naming[] {
  if (PROGRESS.test(text)) return [];
  return Array.from(
    text.replace(REMARK, (remark) => ' '.repeat(remark.length)).matchAll(NAMING),
    (found) => ({
      part: /^(1|one|a|i|first|1st|silver)$/i.test(found.slice(1).find(Boolean)!) ? 1 : 2,
      start: found.index,
      end: found.index + found[0].length,
    }),
  );
}

function pictureBefore(
  lines: readonly string[],
  end: number,
): { rows: string[]; letters: string } | undefined {
  for (const height of FONT_HEIGHTS) {
    const rows = lines.slice(Math.max(end - height, 0), end);
    if (
      rows.length < height ||
      rows.some((row) => new Set(row).size > 7 || (new Set(row).size < 2 && row.length > 4))
    )
      continue;
    const letters = lettersIn(rows) ?? lettersIn(withoutGaps(withoutBrackets(rows)));
    if (letters) return { rows, letters };
  }
  return undefined;
}

function lettersIn(rows: readonly string[]): string | undefined {
  if (rows.filter((row) => row.trim() !== '').length < rows.length) return undefined;
  return /^[A-Z]+$/.exec(readAnswer(rows.join('\n')).answer)?.[0];
}

/** NumPy puts brackets around each row, and around them all. */
function withoutBrackets(rows: readonly string[]): readonly string[] {
  const isArray = rows.every((row) => /^[ []\[[^[\]]*\]\]?$/.test(row));
  return isArray ? rows.map((row) => row.slice(2).replace(/\]+$/, '')) : rows;
}

/** Undoes `print(*row)`, which puts a space between the cells. A picture that was not drawn so stays as it is. */
function withoutGaps(rows: readonly string[]): readonly string[] {
  const indent = Math.min(...rows.map((row) => row.search(/\S/)));
  const pictured = rows.map((row) => row.slice(indent));
  const isSpaced = pictured.every((row) => /^(. )*.?$/u.test(row));
  return isSpaced ? pictured.map((row) => row.replace(/(.) /gu, '$1')) : rows;
}

/** The last rows of an output, if they are drawn as block letters are, and yet were not read as letters. */
export function unreadPicture(lines: readonly Line[]): string | undefined {
  const isDrawn = ({ text }: Line): boolean =>
    text.length > 8 && (!/[a-z\d]/i.test(text) || new Set(text).size === 2);
  const end = lines.findLastIndex(isDrawn) + 1;
  const rows = lines.slice(Math.max(end - Math.min(...FONT_HEIGHTS), 0), end);
  return FONT_HEIGHTS.includes(rows.length) && rows.every(isDrawn)
    ? rows.map(({ printed }) => printed).join('\n')
    : undefined;
}
