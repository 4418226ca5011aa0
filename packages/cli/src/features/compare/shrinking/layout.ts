import { startsWithGrid } from './cuts.js';
import { sectionsOf } from './outline.js';

/**
 * What all of a day's valid inputs have in common, as far as some of them show it: a square grid with a wall
 * around it, one start, five numbers to a line, no zero. Right programs rely on such things, so an input that was
 * cut down must keep them, or it would accuse a program of a mistake that it has not made.
 */
export class Layout {
  /** Whether an input has any number of blocks, each of which is a record. One input cannot tell. */
  readonly isListOfBlocks?: boolean;
  /** Whether every input starts with a grid. A list of numbers may have lines of one length by chance. */
  readonly isGrid: boolean;
  /** The long numbers that every input has, such as the year in its dates. */
  readonly constants: readonly string[];
  private readonly bounds = new Map<string, { least: number; most: number }>();
  /** One input cannot tell which of its sizes the puzzle fixes. */
  private readonly knowsSizes: boolean;
  /** The line with which every input starts, if there is one. */
  private readonly opening?: string;

  constructor(samples: readonly string[]) {
    this.knowsSizes = samples.length > 1;
    const openings = new Set(samples.map(firstLineOf));
    if (this.knowsSizes && openings.size === 1) [this.opening] = openings;
    this.isGrid = samples.every(startsWithGrid);
    const [first = [], ...others] = samples.map((text) => new Set(text.match(/\d{3,}/g)));
    this.constants = this.knowsSizes ? [...first].filter((each) => others.every((all) => all.has(each))) : [];
    const blocks = samples.map((text) => sectionsOf(text));
    if (this.knowsSizes)
      this.isListOfBlocks =
        blocks.some(({ areRecords }) => areRecords) &&
        new Set(blocks.map(({ sections }) => sections.length)).size > 1;
    const all = samples.map((text) => traitsOf(text, this.isListOfBlocks));
    for (const name of new Set(all.flatMap((traits) => [...traits.keys()]))) {
      const values = all.flatMap((traits) => traits.get(name) ?? (name.startsWith(MARK) ? 0 : []));
      this.bounds.set(name, { least: Math.min(...values), most: Math.max(...values) });
    }
  }

  allows(text: string): boolean {
    if (this.opening !== undefined && firstLineOf(text) !== this.opening) return false;
    const traits = traitsOf(text, this.isListOfBlocks);
    return [...this.bounds].every(([name, { least, most }]) => {
      const value = traits.get(name) ?? (name.startsWith(MARK) ? 0 : least);
      if (name === LONGEST_NUMBER) return value <= most;
      // A size may fall below any that was seen, unless it never varies.
      if (name.startsWith(SIZE) || name.startsWith(MARK)) {
        const isFixed = least === most && (this.knowsSizes || (name.startsWith(MARK) && least === 1));
        return !isFixed || value === least;
      }
      return value >= least || (!this.knowsSizes && name.startsWith(HABIT));
    });
  }
}

const LONGEST_RECORD = 14;

const SIZE = 'size of';
const MARK = 'count of';
/** A right program may keep its numbers in a type that is just wide enough. */
const LONGEST_NUMBER = 'digits of the longest number';
/** What one input may well show by chance. */
const HABIT = 'habit:';

function firstLineOf(text: string): string {
  return text.split('\n', 1)[0]!;
}

function traitsOf(text: string, isListOfBlocks?: boolean): Map<string, number> {
  const traits = new Map<string, number>();
  const note = (name: string, value: number | boolean): void => void traits.set(name, Number(value));
  const { sections, areRecords } = sectionsOf(text, isListOfBlocks);
  note(`${SIZE} blocks`, text.split('\n\n').length);
  note(
    LONGEST_NUMBER,
    (text.match(/\d+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0),
  );
  (areRecords ? [sections.flat()] : sections).forEach((lines, index) => {
    for (const [name, value] of sectionTraits(lines)) note(`${name} in section ${index}`, value);
  });
  for (const mark of text.replace(/[\d\s]/g, ''))
    note(`${MARK} ${mark}`, (traits.get(`${MARK} ${mark}`) ?? 0) + 1);

  const names = new Map<string, number>();
  for (const name of text.match(/[a-z]+\d*/gi) ?? []) names.set(name, (names.get(name) ?? 0) + 1);
  note(
    `${HABIT} every name comes again`,
    [...names.values()].every((count) => count > 1),
  );
  return traits;
}

function sectionTraits(lines: readonly string[]): [string, number | boolean][] {
  const least = (values: readonly number[]): number => values.reduce((a, b) => Math.min(a, b), Infinity);
  const widths = lines.map((line) => line.length);
  const width = widths[0]!;
  const isOfOneWidth = widths.every((other) => other === width);
  const isOneGrid = isOfOneWidth && !/[ ,]/.test(lines.join(''));
  const numbers = lines.map((line) => (line.match(/(?<![\da-z])-\d+|\d+/gi) ?? []).map(Number));
  const wordCounts = lines.map((line) => line.split(/[ ,]+/).length);
  const rim = [lines[0]!, lines.at(-1)!, ...lines.map((line) => line.charAt(0) + line.slice(-1))].join('');
  const all = numbers.flat();
  const isDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

  return [
    [`${SIZE} lines`, lines.length],
    [`${SIZE} the shortest line`, isOneGrid ? width : least(wordCounts)],
    ['has one width', isOneGrid || lines.length === 1],
    ['is square', isOneGrid && width === lines.length],
    ['has a rim', isOneGrid && lines.length > 2 && new Set(rim).size === 1],
    [`${HABIT} has several lines`, lines.length > 1],
    [`${HABIT} lines come in pairs`, lines.length % 2 === 0],
    [`${HABIT} lines come in threes`, lines.length % 3 === 0],
    [`${HABIT} lines are equally long`, isOfOneWidth],
    [`${HABIT} widths are even`, widths.every((other) => other % 2 === 0)],
    [`${HABIT} widths are odd`, widths.every((other) => other % 2 === 1)],
    [`${HABIT} lines are distinct`, isDistinct(lines)],
    [`${HABIT} numbers are distinct`, isDistinct(all)],
    [`${HABIT} a line's numbers are distinct`, numbers.every(isDistinct)],
    [
      `${HABIT} a line's numbers rise`,
      numbers.every((row) => row.every((value, i) => i === 0 || value >= row[i - 1]!)),
    ],
    [`${HABIT} a line has an odd count of numbers`, numbers.every((row) => row.length % 2 === 1)],
    [`${HABIT} a line has an even count of numbers`, numbers.every((row) => row.length % 2 === 0)],
    [
      `${HABIT} fewest numbers in a line`,
      isOneGrid ? 0 : shortCount(least(numbers.map((row) => row.length))),
    ],
    [`${HABIT} fewest words in a line`, shortCount(least(wordCounts))],
    [
      `${HABIT} ids count up`,
      numbers.every(([id], row) => id !== undefined && id <= row + 1 && id === numbers[0]![0]! + row),
    ],
    ['has no zero', !all.includes(0)],
  ];
}

/** A line of many items is a list, which may be of any length. */
function shortCount(count: number): number {
  return count > LONGEST_RECORD ? 1 : count;
}
