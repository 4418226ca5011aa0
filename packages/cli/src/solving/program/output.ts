import { stripVTControlCharacters } from 'node:util';
import type { Part } from '@adventkit/core/host';
import { frequencies, groupBy } from '../../base/group-by.js';
import type { Reading } from '../../child/protocol.js';
import { linesOf, unreadPicture, withoutListAfterValue, type Line } from './lines.js';
import {
  isNumeric,
  labelsOf,
  NULL,
  ordinalsIn,
  valuesIn,
  withoutAsides,
  type Shape,
  type Value,
} from './values.js';

/** A value in a program's output that may be a part's answer. */
export interface Found extends Reading {
  readonly answer: string;
  /** Tells it from the other values of this output. */
  readonly id: string;
  /** Many lines look like its own, as they do when a program reports its progress. */
  readonly isOneOfMany?: boolean;
  /** How many lines have the form of its own, if that names no part. */
  readonly alike?: number;
}

/** What an output says of one part. */
export interface Clues {
  /** What a person would take for the answer. */
  readonly likeliest?: Found;
  /** That, and whatever else could be the answer. */
  readonly all: readonly Found[];
  /** A line that names the part, or that stands where its answer should, and has no value. */
  readonly emptyLine?: string;
  /** What it drew, if the answer is block letters and none could be read. */
  readonly picture?: string;
}

/** A value with what it stands in. */
interface Placed {
  readonly line: Line;
  readonly row: number;
  readonly values: Value[];
}

/** Values on a line that names a part, or on a line below such a heading. */
interface Stretch extends Placed {
  readonly heading: Line;
}

const ABOUT_AN_EXAMPLE = /\b(tests?|examples?|samples?|demo)\b|test_/i;
const CALLED_ANSWER = /^\W*(the )?(final )?(ans|answer|res|result|solution)( is)?\W+\w+\W*$/i;
const LAST_WORD = /(?:^|[:=]|\bis )\s*([^\s:=]+)\s*$/;
/** Names from the input, in a list or a route. Another input has others. */
const NAMES = /[[({]["']\w+["'](?:, ?["']\w+["'])*[\])}]|\b[a-z]\w*(?: ?-> ?[a-z]\w*)+/gi;
/** More lines than this of one form are a log. */
const FEW = 4;
/** A log this short may be a table that has part 1 among the steps of part 2. */
export const SHORT_LOG = 8;
/** A line with more numbers than this is a dump of data. */
const MOST_NUMBERS = 8;

/**
 * Finds what may be each part's answer in what a program printed.
 *
 * @param shapes The parts that this run of the program may answer.
 */
export function cluesIn(output: string, shapes: ReadonlyMap<Part, Shape>): Map<Part, Clues> {
  const lines = linesOf(output, ![...shapes.values()].every(isNumeric));
  const named = new Map([...shapes].map(([part, shape]) => [part, namedClues(lines, part, shape)]));
  const used = new Set([...named.values()].flatMap((clues) => clues?.likeliest?.id.split(':')[0] ?? []));
  const rest = new Map([...shapes].filter(([part]) => !named.get(part)));
  const unnamed = unnamedClues(lines, rest, used, rest.size === shapes.size);

  // A line that was copied from part 1 may still say so.
  const [first, second] = [named.get(1), unnamed.get(2)];
  if (first && second)
    unnamed.set(2, { ...second, all: [...second.all, ...first.all.slice(0, 1).map(renamed)] });
  return new Map(
    [...shapes].map(([part, shape]) => {
      const clues = named.get(part) ?? unnamed.get(part)!;
      // A picture that is not letters must not make way for a stray capital from elsewhere.
      const hasLetters = clues.all.some(({ answer }) => /^[A-Z]{4,}$/.test(answer));
      const isOpen = shape === 'letters' && !hasLetters && clues.likeliest?.certainty !== 'named';
      const picture = isOpen ? unreadPicture(lines) : undefined;
      return [part, picture === undefined ? clues : { all: [], picture }];
    }),
  );
}

/** The same for a program whose owner has said, by a regular expression, where the answers are. */
export function cluesByPattern(output: string, prints: string, parts: readonly Part[]): Map<Part, Clues> {
  const matches = [
    ...stripVTControlCharacters(output).replaceAll('\r', '').matchAll(new RegExp(prints, 'gm')),
  ];
  return new Map(
    parts.map((part): [Part, Clues] => {
      const match = matches.findLast(({ groups }) => groups?.[`part${part}`]?.trim());
      if (!match) return [part, { all: [] }];
      const text = match.groups![`part${part}`]!;
      const answer = (text.trim().includes('\n') ? linesOf(text).at(-1)!.text : text).trim();
      const line = match[0].split('\n').findLast((row) => row.includes(answer)) ?? text;
      const likeliest: Found = { answer, id: String(part), line, place: 'pattern', certainty: 'named' };
      return [part, { likeliest, all: [likeliest] }];
    }),
  );
}

/** What follows each naming of the part on its line. After a bare heading, it is what stands below. */
function namedClues(lines: readonly Line[], part: Part, shape: Shape): Clues | undefined {
  const stretches: Stretch[] = [];
  let emptyLine: string | undefined;
  lines.forEach((line, row) =>
    line.namings.forEach((naming, index) => {
      if (naming.part !== part) return;
      const own = between(line.text, naming.end, line.namings[index + 1]?.start);
      const isHeading = !/[a-z\d]/i.test(own) || /:\s*$/.test(own);
      const values = isHeading && !isNumeric(shape) ? [] : valuesIn(own, shape);
      if (values.length > 0) return void stretches.push({ line, row, values, heading: line });
      const isTimed = line.text !== line.printed && /\d/.test(line.printed.slice(naming.end));
      const below = isTimed && !areHeadings(lines, shape) ? [] : linesBelow(lines, row, shape);
      const before = line.namings.length === 1 ? valuesIn(between(line.text, 0, naming.start), shape) : [];
      if (isNumeric(shape) && before.length > 0 && (below.length === 0 || /^\W*\d/.test(line.text)))
        stretches.push({ line, row, values: before, heading: line });
      else if (below.length > 0) stretches.push(...below.map((placed) => ({ ...placed, heading: line })));
      else if (!isTimed) emptyLine = line.printed.trim();
    }),
  );
  // A function that draws the letters has nothing to return, and its caller may still print that.
  const hasDrawn = shape === 'letters' && lines.some(({ printed }) => printed.includes('\n'));
  if (stretches.length === 0) return emptyLine === undefined || hasDrawn ? undefined : { all: [], emptyLine };

  const real = stretches.filter(({ line, heading }) => !ABOUT_AN_EXAMPLE.test(heading.text + line.text));
  const ranked = (real.length > 0 ? real : stretches).reverse();
  const isOnly = new Set(ranked.flatMap(({ values }) => values.map(({ answer }) => answer))).size === 1;
  const all = withPlaces(ranked, shape).flatMap(({ line, row, values, heading, place }) =>
    labelsOf(values, line.text).map((label, index): Found => ({
      answer: values[index]!.answer,
      id: `${row}:${values[index]!.start}`,
      line: heading === line ? line.printed : `${heading.printed}\n${line.printed}`,
      place: `part ${part}, ${place}, value ${label}`,
      certainty: isOnly || (ranked.length === 1 && !isNumeric(shape)) ? 'named' : 'guess',
    })),
  );
  return { likeliest: all[0], all };
}

/**
 * The stretches that may hold the answer, from the last one back. A log gives only its last line. Below a heading, debug
 * lines and the answer differ in form, so the last few forms count, and a bare value never stands in for a worded one.
 */
function withPlaces(ranked: readonly Stretch[], shape: Shape): (Stretch & { place: string })[] {
  const forms = ranked.map((stretch) => (stretch.heading === stretch.line ? '' : formOf(stretch, shape)));
  const lastForms = [...new Set(forms)].slice(0, FEW);
  const first = ranked.findLast(({ heading }) => heading === ranked[0]!.heading)!;
  const kept = ranked.length > FEW ? lastForms.map((form) => forms.indexOf(form)) : [...ranked.keys()];
  const last = kept.map((index) => {
    const form = forms[index]!;
    const back = forms.slice(0, index).filter((each) => each === form).length;
    const kind = /[a-z]/i.test(form) ? 'worded' : 'bare';
    return { ...ranked[index]!, place: `${kind} form ${lastForms.indexOf(form)}, ${back} back` };
  });
  // The answer may also come first, and the log of the next part after it. A place must not depend on that log.
  const isFirstApart =
    ranked.length > 1 && forms.filter((form) => form === forms[ranked.indexOf(first)]).length === 1;
  return isFirstApart && first.heading !== first.line
    ? [last[0]!, { ...first, place: 'first below' }, ...last.slice(1)]
    : last;
}

/** A line without its values, which is alike for all the lines that one statement prints. */
function formOf({ line, values }: Placed, shape: Shape): string {
  const isNumber = isNumeric(shape) || (shape === 'word' && /^\s*\d+$/.test(line.text));
  return (isNumber ? line.text : between(line.text, 0, values[0]!.start))
    .replace(NAMES, '…')
    .replace(/-?\d[\d,.]*/g, '#')
    .replace(/(?!^\[[# ]+\]$)\[[# ]+\]/g, '[#]')
    .replace(/\s+/g, ' ')
    .trim();
}

function unnamedClues(
  lines: readonly Line[],
  shapes: ReadonlyMap<Part, Shape>,
  usedRows: ReadonlySet<string>,
  isAllUnnamed: boolean,
): Map<Part, Clues> {
  const found = new Map<Part, Found[][]>();
  let firsts: Found[] = [];
  for (const [part, shape] of shapes) {
    const hasOnlyOrdinals = isNumeric(shape) && lines.every(({ text }) => valuesIn(text, shape).length === 0);
    const placed = lines
      .map((line) => (isNumeric(shape) ? withoutListAfterValue(line) : line))
      .map((line, row) => ({
        line,
        row,
        values: hasOnlyOrdinals ? ordinalsIn(line.text) : valuesIn(line.text, shape),
      }))
      .filter(
        ({ line, row, values }) =>
          values.length > 0 &&
          (!isNumeric(shape) || values.length <= MOST_NUMBERS) &&
          line.namings.length === 0 &&
          !usedRows.has(String(row)),
      );
    found.set(part, foundIn(placed, shape));
    if (part === 1) firsts = shape === 'integer' ? openingOf(placed, shape) : firstsIn(placed, shape);
  }
  const picks = likeliestOf(found, isAllUnnamed, lines);
  const rows = new Set([...found.values()].flatMap((each) => each.map(([value]) => rowOf(value!))));
  const isPlain =
    isAllUnnamed &&
    picks.size === shapes.size &&
    rows.size === new Set([...picks.values()].map((pick) => rowOf(pick))).size &&
    [...picks.values()].every((pick) => isBare(pick, lines) && pick.alike! <= shapes.size) &&
    // Two numbers on a line are two answers, or else a debug line, such as a point.
    (rows.size === 1 ||
      ![...picks.values()].some(({ answer, line }) => /^-?\d+$/.test(answer) && isPair({ line })));
  return new Map(
    [...found].map(([part, each]) => {
      const pick = picks.get(part);
      const likeliest = pick && { ...pick, certainty: isPlain ? ('plain' as const) : ('guess' as const) };
      const all = [...(likeliest ? [likeliest] : []), ...each.flat(), ...(part === 1 ? firsts : [])];
      return [part, { likeliest, all, emptyLine: pick ? undefined : emptyLineFor(part, picks, lines) }];
    }),
  );
}

/** A `None` after the one answer is part 2. */
function emptyLineFor(
  part: Part,
  picks: ReadonlyMap<Part, Found>,
  lines: readonly Line[],
): string | undefined {
  const first = part === 2 ? picks.get(1) : undefined;
  return (
    first &&
    lines
      .slice(rowOf(first) + 1)
      .find(({ text }) => NULL.test(LAST_WORD.exec(text)?.[1] ?? ''))
      ?.printed.trim()
  );
}

/** Each line's values, from the last line back. Of a long log, only the last two are kept. */
function foundIn(placed: readonly Placed[], shape: Shape): Found[][] {
  const forms = placed.map((each) => formOf(each, shape));
  const totals = frequencies(forms);
  const counts = new Map<string, number>();
  const kept: Found[][] = [];
  for (let index = placed.length - 1; index >= 0; index--) {
    const [{ line, row, values }, form] = [placed[index]!, forms[index]!];
    const back = counts.get(form) ?? 0;
    counts.set(form, back + 1);
    const total = totals[index]!;
    if (back >= 2 && total > SHORT_LOG) continue;
    kept.push(
      values.slice(0, FEW).map(({ answer, start }, which) => ({
        answer,
        id: `${row}:${start}`,
        line: line.printed,
        place: `"${form}", ${back} back, value ${which}`,
        certainty: 'guess',
        isOneOfMany: total > FEW && back > 0,
        alike: total,
      })),
    );
  }
  return kept;
}

/** The first point of each form. Part 1 may ask where the first of some events happens, of which all are printed. */
function firstsIn(placed: readonly Placed[], shape: Shape): Found[] {
  if (shape !== 'numbers') return [];
  return groupBy(placed, (each) => formOf(each, shape)).map((group) => {
    const { line, row, values } = group[0]!;
    const { answer, start } = values[0]!;
    const place = `"${formOf(group[0]!, shape)}", first`;
    return {
      answer,
      id: `${row}:${start}`,
      line: line.printed,
      place,
      certainty: 'guess',
      alike: group.length,
    };
  });
}

/** Part 1 may be printed first, and then a log of part 2 whose lines look like it. It stands out if the log's numbers are much shorter. */
function openingOf(placed: readonly Placed[], shape: Shape): Found[] {
  const [first, next] = placed;
  if (first?.row !== 0 || first.values.length > 1 || !next || formOf(first, shape) !== formOf(next, shape))
    return [];
  const { answer, start } = first.values[0]!;
  const isOneOfMany = answer.length < next.values[0]!.answer.length + 2;
  const [id, line, alike] = [`0:${start}`, first.line.printed, placed.length];
  return [{ answer, id, line, place: 'the first line', certainty: 'guess', isOneOfMany, alike }];
}

/** The last line is the last part, and the one before it is part 1, if it looks as much like an answer. */
function likeliestOf(
  found: ReadonlyMap<Part, Found[][]>,
  isAllUnnamed: boolean,
  lines: readonly Line[],
): Map<Part, Found> {
  // A bare value goes before a worded one below it, unless it is the end of a log, or the words say "answer".
  const isLikely = (value: Found): boolean =>
    (isBare(value, lines) && value.alike! <= SHORT_LOG) ||
    (CALLED_ANSWER.test(value.line) && value.alike! <= 2);
  const preferBare = (each: Found[][]): Found[] | undefined =>
    each.slice(0, 3).find(([value]) => isLikely(value!)) ?? each[0];
  const [first = [], second = []] = [found.get(1), found.get(2)];
  if (found.size === 1) {
    const [[part, each]] = [...found] as [[Part, Found[][]]];
    const pick = preferBare(each)?.[0];
    return new Map(pick && (isAllUnnamed || isBare(pick, lines)) ? [[part, pick]] : []);
  }

  const last = preferBare(second);
  if (!last) return new Map(first[0] ? [[1, preferBare(first)![0]!]] : []);
  // This is how `print(a, b)` and a tuple look.
  const pair = last.toSorted((a, b) => columnOf(a) - columnOf(b));
  const isBothAnswers =
    pair.length === 2 &&
    isBare(last[0]!, lines) &&
    first.some(([value]) => rowOf(value!) === rowOf(last[0]!));
  if (isBothAnswers)
    return new Map([
      [1, pair[0]!],
      [2, pair[1]!],
    ]);

  const earlier = first.filter((line) => rowOf(line[0]!) < rowOf(last[0]!));
  const before = isBare(last[0]!, lines) ? earlier.find(([value]) => isBare(value!, lines)) : earlier[0];
  if (before)
    return new Map([
      [1, before[0]!],
      [2, last[0]!],
    ]);
  const lone = first.find((line) => rowOf(line[0]!) === rowOf(last[0]!)) ?? first[0];
  return new Map(lone ? [[1, lone[0]!]] : [[2, last[0]!]]);
}

/** A line with a part's time mostly follows the answer. It is a heading if the output starts with one, and ends on a value. */
function areHeadings(lines: readonly Line[], shape: Shape): boolean {
  const last = lines.at(-1)!;
  return lines[0]!.namings.length > 0 && last.namings.length === 0 && valuesIn(last.text, shape).length > 0;
}

function linesBelow(lines: readonly Line[], heading: number, shape: Shape): Placed[] {
  const below: Placed[] = [];
  for (let row = heading + 1; lines[row]?.namings.length === 0; row++) {
    const values = valuesIn(lines[row]!.text, shape);
    if (values.length > 0) below.push({ line: lines[row]!, row, values });
  }
  return below;
}

/** Whether a line has nothing but one value, or two numbers with no data after them. */
function isBare(found: Found, lines: readonly Line[]): boolean {
  const { text } = lines[rowOf(found)]!;
  return (
    /^\W*[\w,.=-]+\W*$|^\W*\d+,? +-?\d+[^\w…]*$/.test(text) &&
    (/\d/.test(found.answer) || !/^\s*[A-Z][a-z]+\W*$|^\s*done/.test(text))
  );
}

function renamed(found: Found): Found {
  return { ...found, certainty: 'guess' };
}

/** Whether a line sets two values side by side as equals, as `35 46` and `near: 35, far: 46` do. */
export function isPair({ line }: Pick<Found, 'line'>): boolean {
  const text = withoutAsides(line);
  return /^\D*(?<![\d,])\d+,? +-?\d+[^\d…]*$|^(\D*[a-z]\W?[:=] ?-?\d+){2}\W*$/i.test(text);
}

/** Whether a value stands on a line that names its part, or below such a heading. */
export function isUnderName({ alike }: Found): boolean {
  return alike === undefined;
}

export function rowOf({ id }: Found): number {
  return parseInt(id, 10);
}

export function columnOf({ id }: Found): number {
  return Number(id.split(':')[1]);
}

/** A stretch of a line in its own place, with the rest blank. */
function between(text: string, start: number, end?: number): string {
  return text.slice(start, end).padStart(end ?? text.length);
}
