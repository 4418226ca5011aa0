import { existsSync } from 'node:fs';
import { basename, dirname, posix, relative, resolve } from 'node:path';
import {
  calendarFault,
  labelOf,
  type BrokenPlugin,
  type Part,
  type Plugin,
  type Puzzle,
} from '@adventkit/core/host';
import { groupBy } from '../../base/group-by.js';
import { findFiles, isFile, type Found } from './file-pattern.js';
import type { Literal } from './literals.js';
import { dateValues, fillPath, namesTheDay } from './placeholders.js';
import { PROGRAMS_FILE, type Entry, type Way } from './programs-file.js';

/** A user's program, in any language. */
export interface Program extends Way {
  /** The repository, which paths start from. */
  readonly root: string;
  /** Its source. A command that is given to `aoc compare` has none. */
  readonly file?: string;
  /** Where each part is a file of its own, these are the parts that exist. */
  readonly partFiles?: Partial<Record<Part, string>>;
  /** The pattern that its source matched, which the other days match too. */
  readonly pattern?: string;
  /** For a program with no pattern, the arguments that named it to `aoc compare`. */
  readonly named?: readonly string[];
  /** Its input, if that is written into a source. Only `aoc compare` runs such a program. */
  readonly literal?: Literal;
}

export interface ProgramDay extends Plugin {
  readonly program: Program;
}

/** A file that is named like this holds an example. */
export const EXAMPLE_NAME =
  /(?<![a-z])(test|ex(ample)?|sample|demo|small|toy|debug|practice|short|dummy|mini|tiny)s?(?![a-z])|(test|(?<![a-z])ex)_?in|input(test|ex(?![a-z]))|example|sample/i;

export function isProgram(plugin: Plugin): plugin is ProgramDay {
  return 'program' in plugin;
}

export function untitled(day: number): string {
  return `Day ${day}`;
}

export function standsFor({ year, days }: Entry, puzzle: Puzzle): boolean {
  return (year ?? puzzle.year) === puzzle.year && (days?.includes(`${puzzle.year}/${puzzle.day}`) ?? true);
}

/** The days that these entries stand for. Where several stand for one, the first counts. */
export function programDays(
  root: string,
  entries: readonly Entry[],
  only: Partial<Puzzle> = {},
): { days: ProgramDay[]; broken: BrokenPlugin[] } {
  const taken = new Set<string>();
  const days: ProgramDay[] = [];
  const broken: BrokenPlugin[] = [];
  for (const entry of entries) {
    const files = findFiles(entry.file, root, only)
      .map((file) => ({ ...file, year: file.year ?? entry.year! }))
      .filter((file) => !calendarFault(file.year, file.day) && standsFor(entry, file));
    for (const group of groupBy(files, labelOf)) {
      const { year, day, path } = group[0]!;
      const key = { year, day, variant: entry.variant, folder: dirname(path) };
      if (taken.has(labelOf(key))) continue;
      taken.add(labelOf(key));
      const twins = groupBy(group, ({ part }) => String(part)).find(({ length }) => length > 1);
      if (twins) broken.push({ ...key, cause: twinsText(root, twins) });
      else
        days.push({ ...key, title: untitled(day), shipped: false, program: programOf(root, entry, group) });
    }
  }
  return { days, broken };
}

/** Where the owner keeps a day's input: the file that is there, or else the place for it. */
export function ownersInput(root: string, entries: readonly Entry[], puzzle: Puzzle): string | undefined {
  const places = entries
    .filter((entry) => standsFor(entry, puzzle))
    .flatMap((entry) => {
      const source = findFiles(entry.file, root, puzzle)[0]?.path;
      const pattern = inputsOf(entry);
      if (!pattern || (pattern.includes('{dir}') && !source)) return [];
      const values = { ...dateValues(puzzle), dir: source && (relative(root, dirname(source)) || '.') };
      if (pattern.includes('*'))
        return findFiles(pattern.replaceAll('{dir}', values.dir!), root, puzzle).map(({ path }) => path);
      const spellings = fillPath(pattern, values).map((path) => resolve(root, path));
      // A new input is padded if those before it are.
      const isPadded = findFiles(pattern, root).some(
        ({ day, path }) => day < 10 && relative(root, path).includes(`0${day}`),
      );
      return isPadded ? spellings.reverse() : spellings;
    });
  return places.find(isFile) ?? places[0];
}

/** The folder in which a program runs. */
export function cwdOf({ root, cwd = '.' }: Program, puzzle: Puzzle, file?: string): string {
  const dir = file && (relative(root, dirname(file)) || '.');
  const spellings = fillPath(cwd, { ...dateValues(puzzle), dir }).map((path) => resolve(root, path));
  return spellings.find(existsSync) ?? spellings[0]!;
}

/** Without `inputs`, the file that the program opens is the input, if each day has its own and it is no example. */
export function inputsOf({ file, inputs, cwd = '.', reads }: Entry): string | undefined {
  if (inputs !== undefined || reads === undefined || reads.includes('{part}')) return inputs;
  const path = posix.normalize(
    reads.startsWith('{dir}') ? reads : `${cwd}/${reads}`.replace('{dir}', dirname(file)),
  );
  return namesTheDay(path.replace('{dir}', dirname(file))) && !EXAMPLE_NAME.test(basename(reads))
    ? path
    : undefined;
}

function programOf(root: string, entry: Entry, files: readonly Found[]): Program {
  const { build, cwd, reads, prints } = entry;
  const partFiles = files[0]!.part && Object.fromEntries(files.map(({ part, path }) => [part!, path]));
  return {
    root,
    file: files[0]!.path,
    partFiles,
    pattern: entry.file,
    with: entry.with,
    build,
    cwd,
    reads,
    prints,
  };
}

function twinsText(root: string, twins: readonly Found[]): string {
  const names = twins.map(({ path }) => relative(root, path)).join(' and ');
  return `${names} match one pattern in ${PROGRAMS_FILE}. Narrow its "file", or rename one`;
}
