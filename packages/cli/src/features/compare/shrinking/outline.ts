/** With more sections than this, each is taken for one record, as in a list of grids. */
const MOST_SECTIONS = 4;

/** A number in each record that counts up, such as the id in `Game 7:`. */
interface Counter {
  readonly start: number;
  /** The ids are padded to end in one column. */
  readonly isAligned: boolean;
}

/**
 * An input's blocks as lines, and whether each block is one record.
 *
 * @param isListOfBlocks Whether they are, if other inputs show that. One input of a few blocks may not.
 */
export function sectionsOf(
  text: string,
  isListOfBlocks?: boolean,
): { sections: string[][]; areRecords: boolean } {
  const sections = text.split('\n\n').map((block) => block.split('\n'));
  const shapes = sections.map((lines) => lines[0]!.replace(/-?\d+/g, '0').replace(/[#.]+/g, '#'));
  const areAlike = sections.length > 1 && shapes.every((shape) => shape === shapes[0]);
  const isList = sections.length > 1 && (isListOfBlocks ?? sections.length > MOST_SECTIONS);
  return { sections, areRecords: areAlike || isList };
}

/** Which records of each section to keep, by index. */
export type Choice = readonly (readonly number[])[];

/**
 * An input as sections of records, for cutting it down without breaking its form: every section stays and
 * keeps a record, and ids that count up are counted anew.
 */
export class Outline {
  private readonly sections: string[][];
  private readonly separator: string;
  private readonly counters: (Counter | undefined)[];

  constructor(text: string, isListOfBlocks?: boolean) {
    const { sections, areRecords } = sectionsOf(text, isListOfBlocks);
    this.separator = areRecords ? '\n\n' : '\n';
    this.sections = areRecords ? [sections.map((lines) => lines.join('\n'))] : sections;
    this.counters = this.sections.map(counterOf);
  }

  get whole(): Choice {
    return this.sections.map((records) => records.map((_, index) => index));
  }

  /** The records of the last section, which is the one that prefixes cut. */
  get length(): number {
    return this.sections.at(-1)!.length;
  }

  prefix(length: number): Choice {
    const { whole } = this;
    return whole.with(-1, whole.at(-1)!.slice(0, length));
  }

  /** The input with just one record in its last section, for each of them. */
  eachAlone(): string[] {
    const { whole } = this;
    return whole.at(-1)!.map((record) => this.text(whole.with(-1, [record])));
  }

  text(choice: Choice): string {
    const section = (kept: readonly number[], index: number): string =>
      kept
        .map((record, place) => renumber(this.sections[index]![record]!, place, this.counters[index]))
        .join(this.separator);
    return choice.map(section).join('\n\n');
  }
}

function counterOf(records: readonly string[]): Counter | undefined {
  const ids = records.map((record) => /^\D*(\d+)/.exec(record));
  const start = Number(ids[0]?.[1]);
  if (records.length < 2 || start > 1 || ids.some((id, index) => Number(id?.[1]) !== start + index))
    return undefined;
  return { start, isAligned: ids.every((id) => id![0].length === ids[0]![0].length) };
}

function renumber(record: string, place: number, counter: Counter | undefined): string {
  if (!counter) return record;
  const id = String(counter.start + place);
  return record.replace(/\d+/, (old) => (counter.isAligned ? id.padStart(old.length) : id));
}
