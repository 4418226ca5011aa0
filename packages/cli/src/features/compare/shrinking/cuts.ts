// Ways to make an input smaller. Each gives its candidates boldest first, and none knows anything of the puzzle.
import { Outline } from './outline.js';

export type Cut = (text: string) => Iterable<string>;

/** Each short prefix, then ever longer ones. The reference may reject any, so it cannot bisect. */
export function* prefixes(text: string): Generator<string> {
  const outline = new Outline(text);
  for (let length = 1; length < outline.length; length += Math.ceil(length / 3))
    yield outline.text(outline.prefix(length));
}

/** Delta debugging: without runs of records, ever shorter ones. */
export function* withoutRecords(text: string, isListOfBlocks?: boolean): Generator<string> {
  const outline = new Outline(text, isListOfBlocks);
  const { whole } = outline;
  for (let pieces = 2; whole.some(({ length }) => pieces < 2 * length); pieces *= 2) {
    for (const [section, records] of whole.entries()) {
      for (const kept of withoutRuns(records, pieces)) yield outline.text(whole.with(section, kept));
    }
  }
}

/**
 * Without stretches of a last block that is one long text wrapped into lines, as a robot's moves are. What is left is
 * wrapped into two lines of one even width, which is how such a block is laid out.
 */
export function* withoutStretches(text: string): Generator<string> {
  const blocks = text.split('\n\n');
  const rows = blocks.at(-1)!.split('\n');
  const width = rows[0]!.length;
  const isWrapped =
    rows.length > 1 &&
    (rows.length === 2 || 8 * rows.length < width) &&
    rows.slice(0, -1).every((row) => row.length === width);
  if (blocks.length < 2 || !isWrapped || /[\d ,]/.test(rows.join(''))) return;
  const items = rows.join('').match(/.{4}/g) ?? [];
  for (let pieces = 2; pieces < 2 * items.length; pieces *= 2) {
    for (const kept of withoutRuns(items, pieces)) {
      const [stream, half] = [kept.join(''), 2 * kept.length];
      yield blocks.with(-1, `${stream.slice(0, half)}\n${stream.slice(half)}`).join('\n\n');
    }
  }
}

/** A grid without as many rows as columns, which keeps a square one square. */
export function* withoutRowsAndColumns(text: string): Generator<string> {
  const [first = '', ...others] = text.split('\n\n');
  const rows = first.split('\n');
  const width = rows[0]!.length;
  if (!isGrid(rows)) return;
  for (let run = Math.min(rows.length, width) >> 1; run > 0; run >>= 1) {
    const starts = (size: number): number[] =>
      [...new Set([size - run, 0, size - run - 1, 1, (size - run) >> 1])].filter((start) => start >= 0);
    for (const y of starts(rows.length)) {
      for (const x of starts(width)) {
        const smaller = rows.toSpliced(y, run).map((row) => row.slice(0, x) + row.slice(x + run));
        yield [smaller.join('\n'), ...others].join('\n\n');
      }
    }
  }
}

/** One line without some of its items: those between its separators or, if it has none, its characters. */
export function* withoutItems(text: string): Generator<string> {
  const lines = text.split('\n');
  const rowsOfGrids = new Set(
    text
      .split('\n\n')
      .map((block) => block.split('\n'))
      .filter(isGrid)
      .flat(),
  );
  const longest = [...lines.keys()]
    .filter((row) => !rowsOfGrids.has(lines[row]!))
    .sort((a, b) => lines[b]!.length - lines[a]!.length);
  for (let pieces = 2; pieces < 2 * (lines[longest[0]!]?.length ?? 0); pieces *= 2) {
    for (const row of longest) {
      const [, label = '', body = '', stop = ''] = /^([^:]{1,30}: )?(.*?)((?<=[a-z]{3})\.)?$/s.exec(
        lines[row]!,
      )!;
      const separator = ['; ', ', ', ',', ' -> ', ' '].find((mark) => body.includes(mark)) ?? '';
      const items = body.split(separator);
      // Words of one kind are a list, and others a sentence.
      const isSentence =
        separator === ' ' && new Set(items.map((item) => item.replace(/-?\d+/g, '0'))).size > 2;
      const isInColumns = separator === ' ' && items.includes('');
      if (isSentence || isInColumns || (separator === '' && body.length < 12)) continue;
      for (const kept of withoutRuns(items, pieces))
        yield lines.with(row, label + kept.join(separator) + stop).join('\n');
    }
  }
}

/** With one long number shorter, wherever it stands, unless it is one of these constants. */
export function* withSmallerNumbers(text: string, constants: readonly string[]): Generator<string> {
  if (isGrid(text.split('\n')) || /^\d+$/.test(text)) return;
  const numbers = [...new Set(text.match(/(?<![\w.#])[1-9]\d{2,}(?![\w.])/g))].sort(
    (a, b) => b.length - a.length,
  );
  for (const number of numbers.filter((each) => !constants.includes(each))) {
    for (const length of new Set([1, 2, number.length >> 1, number.length - 1])) {
      yield text.replace(new RegExp(`(?<![\\w.#])${number}(?![\\w.])`, 'g'), number.slice(0, length));
    }
  }
}

function isGrid(rows: readonly string[]): boolean {
  return rows.length > 2 && rows.every((row) => row.length === rows[0]!.length && !/[ ,]/.test(row));
}

export function startsWithGrid(text: string): boolean {
  return isGrid(text.split('\n\n')[0]!.split('\n'));
}

/** The items without each of so many pieces in turn, the last first. */
function* withoutRuns<Item>(items: readonly Item[], pieces: number): Generator<Item[]> {
  if (items.length < 2 || pieces >= 2 * items.length) return;
  const run = Math.ceil(items.length / pieces);
  for (let end = items.length; end > 0; end -= run)
    yield [...items.slice(0, Math.max(end - run, 0)), ...items.slice(end)];
}
