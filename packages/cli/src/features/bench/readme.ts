import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { Fault, REFERENCE, type Puzzle } from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import { groupBy } from '../../base/group-by.js';
import { duration, plural } from '../../base/text/quantities.js';
import { Store } from '../../services/store/store.js';
import { writeWhole } from '../../services/store/write-whole.js';
import { Workspace } from '../../services/workspace.js';
import { asMarkdownText } from './bench-table.js';
import type { Benchmark } from './benchmark.js';

const [START, END] = ['<!-- adventkit:bench -->', '<!-- /adventkit:bench -->'];

interface Row extends Benchmark {
  readonly stars: number;
}

/** The table of stars and times in a workspace's README. */
@injectable()
export class Readme {
  constructor(
    @inject(Workspace) private readonly workspace: Workspace,
    @inject(Store) private readonly store: Store,
  ) {}

  /** Fails at once if the table could not be written, so that no time is spent on it. */
  check(): void {
    this.workspace.require();
    this.textWith([]);
  }

  /** Rewrites the rows of the days that were timed, and says what it did. */
  async update(results: readonly Benchmark[]): Promise<string> {
    const own = results.filter(({ year, variant }) => year && variant !== REFERENCE);
    const days = groupBy(own, ({ year, day }) => `${year}/${day}`).map(([row]) => row!);
    const rows = days
      .filter(({ total }) => total)
      .map((row) => ({ ...row, stars: this.store.stars(row as Puzzle) }));
    await writeWhole(this.path, this.textWith(rows));
    const untimed = days.filter(({ total }) => !total).map(({ year, day }) => `${year}/${day}`);
    const left = untimed.length > 0 ? `, and left alone what was not timed: ${untimed.join(', ')}` : '';
    return `Wrote ${plural(rows.length, 'row')} to ${displayPath(this.path)}${left}`;
  }

  private get path(): string {
    const { root } = this.workspace;
    return join(root, readdirSync(root).find((name) => name.toLowerCase() === 'readme.md') ?? 'README.md');
  }

  /** As Latin-1 every byte is one character, so whatever lies outside the marks goes back as it came. */
  private textWith(rows: readonly Row[]): Buffer {
    const { path } = this;
    const old = existsSync(path) ? readFileSync(path, 'latin1') : '';
    if (old.includes('\0'))
      throw new Fault(`${displayPath(path)} is not UTF-8, and was left as it is. Save it as UTF-8`);
    return Buffer.from(withRows(old, rows, displayPath(path)), 'latin1');
  }
}

function rowText({ year, day, title = '', parse, part1, part2, total, stars }: Row): string {
  const times = [parse, part1, part2, total].map((timing) => (timing ? duration(timing.medianNs) : ''));
  return `| ${[`${year}/${day}`, asMarkdownText(title), '★'.repeat(stars), ...times].join(' | ')} |`;
}

function starsIn(row: string): number {
  const [, , , cell = ''] = row.split(/(?<!\\)\|/);
  return cell.split(bytewise('★')).length - 1;
}

/** A text's bytes in UTF-8, as one character each. */
function bytewise(text: string): string {
  return Buffer.from(text).toString('latin1');
}

/** The text with these rows in its marked table, beside those of other days. With no marks, the table goes last. */
function withRows(text: string, rows: readonly Row[], name: string): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const [start, end] = [text.indexOf(START), text.indexOf(END)];
  if (start < 0 && end < 0) return withRows(`${text}${text && newline}${START}${END}${newline}`, rows, name);
  if (start < 0 || end < start || text.includes(START, start + 1)) {
    throw new Fault(`${name} needs one ${START} and then one ${END}, and was left as it is. Mend the marks`);
  }

  const byDay = new Map<number, string>();
  for (const row of text.slice(start, end).split(/\r?\n/)) {
    const [, year, day] = /^\| *(\d{4})\/(\d+) /.exec(row) ?? [];
    if (year) byDay.set(Number(year) * 100 + Number(day), row);
  }
  for (const row of rows) {
    const key = row.year! * 100 + row.day!;
    // The answers are kept out of git, so in a fresh clone only the table knows of the stars.
    const stars = Math.max(row.stars, starsIn(byDay.get(key) ?? ''));
    byDay.set(key, bytewise(rowText({ ...row, stars })));
  }
  const header = [
    '| Day | Title | Stars | Parse | Part 1 | Part 2 | Total |',
    '| --- | --- | --- | --: | --: | --: | --: |',
  ];
  const body = [...byDay].sort(([a], [b]) => a - b).map(([, row]) => row);
  return text.slice(0, start) + [START, '', ...header, ...body, '', ''].join(newline) + text.slice(end);
}
