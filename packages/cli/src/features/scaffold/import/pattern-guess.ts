// Finds the patterns of a repository's days, for an import that was given none.
import { basename, dirname, extname, relative } from 'node:path';
import { calendarFault, labelOf } from '@adventkit/core/host';
import { findFiles } from '../../../services/programs/file-pattern.js';
import { codeOf, EXTENSIONS, isRunnable } from '../../../services/programs/languages.js';
import { PART_IN_PATH } from '../../../services/programs/part-names.js';
import { daySpellings, namesTheDay } from '../../../services/programs/placeholders.js';
import { isHandmade, slashed, walk } from '../../../services/programs/tree.js';

export interface Guess {
  readonly file: string;
  /** For a pattern with no `{year}`. */
  readonly year?: number;
}

const MOST_ENTRIES = 20_000;
const YEAR = /(?<!\d)20(?:1[5-9]|[2-9]\d)(?=\D|$|\d\d(?!\d))/;
const DAY = /(?<!\d)(?:0?[1-9]|1\d|2[0-5])(?!\d)/g;
const NOT_A_DAY = /(^|[^a-z])(tests?|spec|template|gradle|bench|vis\w*|utils?|d\.ts)([^a-z]|$)|Test/;

/**
 * The fewest patterns that match the most days. A pattern that finds only one more day is left out, since a stray
 * file with a number in its name is likelier than a day. That does not hold in a folder that is named as the days' are.
 *
 * @param year The year of files whose path has none.
 */
export function guessPatterns(root: string, year: number | undefined): Guess[] {
  const patterns = new Map<string, Guess>();
  const runnable = new Set<string>();
  let count = 0;
  for (const { path, stats } of walk([root], (folder) => isHandmade(folder) && folder.name !== 'plugins')) {
    if (++count > MOST_ENTRIES) break;
    const name = slashed(relative(root, path));
    if (!stats.isFile() || !EXTENSIONS.includes(extname(name)) || NOT_A_DAY.test(name)) continue;
    if (isRunnable(codeOf(root, path))) runnable.add(path);
    for (const file of patternsOf(name))
      patterns.set(file, { file, year: file.includes('{year}') ? undefined : year });
  }

  const candidates = [...patterns.values()].map((guess) => ({ guess, days: daysOf(guess, root, runnable) }));
  const chosen: Guess[] = [];
  const taken = new Set<string>();
  for (;;) {
    const gain = (days: readonly string[]): number => days.filter((day) => !taken.has(day)).length;
    const worth = ({ guess, days }: (typeof candidates)[number]): number =>
      gain(days) +
      (guess.file.includes('{part}') ? 0.5 : 0) -
      0.2 * (guess.file.split('*').length - 1) -
      guess.file.length / 1000;
    const isInDaysFolder = ({ file }: Guess): boolean =>
      namesTheDay(dirname(file)) && chosen.some((other) => dirname(other.file) === dirname(file));
    const [best] = candidates
      .filter(({ guess, days }) => gain(days) >= (chosen.length === 0 || isInDaysFolder(guess) ? 1 : 2))
      .sort((a, b) => worth(b) - worth(a));
    if (!best) return chosen;
    chosen.push(best.guess);
    for (const day of best.days) taken.add(day);
  }
}

/** The year that a repository's folder is named after. */
export function yearInName(root: string): number | undefined {
  const name = basename(root);
  const year =
    YEAR.exec(name)?.[0] ?? /(?:aoc|advent|code)\W?(1[5-9]|2\d)$/i.exec(name)?.[1]?.padStart(4, '20');
  return year === undefined ? undefined : Number(year);
}

/**
 * A path with its numbers as placeholders, and the same with `*` for the title that may follow the day's number. Any
 * of its numbers may be the day, since another may be a month or a short year.
 */
function patternsOf(name: string): string[] {
  const year = YEAR.exec(name)?.[0];
  const dated = year ? name.replaceAll(year, '{year}') : name;
  return [...new Set([dated.replace(PART_IN_PATH, '{part}'), dated])].flatMap((pattern) =>
    [...new Set(pattern.match(DAY)?.map(Number))].flatMap((day) => {
      const exact = pattern.replace(
        new RegExp(`(?<!\\d|[Pp]art_?)${daySpellings(day)}(?!\\d)`, 'g'),
        '{day}',
      );
      const titled = exact.replace(/(?<=\{day\})[ _.-]*[a-z][^/{]*?(?=\/|\.\w+$)/gi, '*');
      // In a folder of the day's own, the file may be named after the puzzle.
      const named = titled.replace(/(?<=\{day\}.*\/)[^/{]+(?=\.\w+$)/, '*');
      return [exact, titled, named];
    }),
  );
}

/** The days that have one file, or one for each part, that can be run. */
function daysOf({ file, year }: Guess, root: string, runnable: ReadonlySet<string>): string[] {
  const seen = new Map<string, number>();
  const found = findFiles(file, root).map((each) => ({ ...each, year: each.year ?? year ?? 2015 }));
  for (const each of found)
    seen.set(labelOf(each) + each.part, (seen.get(labelOf(each) + each.part) ?? 0) + 1);
  const isSound = (each: (typeof found)[number]): boolean =>
    !calendarFault(each.year, each.day) &&
    runnable.has(each.path) &&
    seen.get(labelOf(each) + each.part) === 1;
  return [...new Set(found.filter(isSound).map(labelOf))];
}
