import { statSync, type Stats } from 'node:fs';
import { basename, dirname, extname, join, relative } from 'node:path';
import { Fault, readSourceFile, type Puzzle } from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import { orFault } from '../../base/fault-of.js';
import { examplesOf } from '../../services/examples-file.js';
import { absolutePathsIn } from '../../services/programs/absolute-paths.js';
import { isFile } from '../../services/programs/file-pattern.js';
import { EXTENSIONS, type Code } from '../../services/programs/languages.js';
import { EXAMPLE_NAME } from '../../services/programs/program-days.js';
import { entriesNear, holds, slashed, upTo } from '../../services/programs/tree.js';
import type { NamedSource, Runnable } from '../runnable.js';

const TEXT_FILE = /^(|\.(txt|in|input|dat|data|csv|text|json|aoc|\d+))$/i;
const NOT_AN_INPUT =
  /answer|output|solution|result|expect|readme|licen[cs]e|makefile|requirements|notes?\b|cmake|puzzle_?text|descr|problem|package|tsconfig|cookie|session|token/i;
const MOST_TRIED = 6;
const LONGEST_EXAMPLE = 1000;
const MUCH_LARGER = 5;
const LARGEST_BYTES = 2 ** 20;

/** The files of a repository that may be inputs. */
export function textFilesNear({ root, file }: Code): string[] {
  return [...entriesNear(root, dirname(file))]
    .filter(({ name, stats }) => mayBeInput(name, stats))
    .map(({ path }) => path);
}

function mayBeInput(name: string, stats: Stats): boolean {
  const isOther = name.startsWith('.') || (NOT_AN_INPUT.test(name) && !/input/i.test(name));
  const isNamedInput = /input/i.test(name) && !EXTENSIONS.includes(extname(name));
  const isText = (TEXT_FILE.test(extname(name)) || isNamedInput) && !isOther;
  return isText && stats.isFile() && stats.size > 0 && stats.size < LARGEST_BYTES;
}

/** The files outside its repository that a source names by their absolute paths, and that may be inputs. */
function filesFarFrom({ root, text }: Code): string[] {
  return absolutePathsIn(text)
    .filter((path) => !holds(root, path) && isFile(path) && !EXAMPLE_NAME.test(basename(path)))
    .filter((path) => mayBeInput(basename(path), statSync(path)));
}

/**
 * Looks for the owner's input to a day: a file that the program names, that lies beside it, or whose path has the
 * day's number. The shipped day must accept it, and it must not be an example.
 */
export async function findOwnInput(
  code: Code,
  puzzle: Puzzle,
  files: readonly string[],
  shipped: Runnable | undefined,
): Promise<NamedSource | undefined> {
  const ranked = files
    .map((path) => ({ path, score: scoreOf(path, code, puzzle) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || statSync(b.path).size - statSync(a.path).size)
    .map(({ path }) => path);
  let small: NamedSource | undefined;
  for (const path of [...filesFarFrom(code), ...ranked].slice(0, MOST_TRIED)) {
    const input = await realInputAt(path, shipped);
    const size = input?.source.bytes.length ?? 0;
    // The puzzle's example may lie in input.txt, beside a much larger file of another name.
    if (input && small && size > MUCH_LARGER * small.source.bytes.length) return input;
    if (input && !small && (size > LONGEST_EXAMPLE || code.text.includes(basename(path)))) return input;
    small ??= input;
  }
  return small;
}

/** Whether a file is one that a program is only being tried on, going by its name and by the size of the real input. */
export function isTrialBeside(real: NamedSource, { path, source }: NamedSource): boolean {
  const isSmall = real.source.bytes.length > MUCH_LARGER * source.bytes.length;
  return real.path !== undefined && isSmall && EXAMPLE_NAME.test(basename(path!));
}

/** The input in a file, unless the shipped day refuses it or has it as an example. */
export async function realInputAt(
  path: string,
  shipped: Runnable | undefined,
): Promise<NamedSource | undefined> {
  const source = await orFault(() => readSourceFile(path));
  if (source instanceof Fault) return undefined;
  const input = { name: displayPath(path), source, path };
  return !shipped || (await isRealInput(input, shipped)) ? input : undefined;
}

/** Whether the shipped day accepts an input, and does not have it as an example. */
export async function isRealInput(input: NamedSource, shipped: Runnable): Promise<boolean> {
  const { bytes } = input.source;
  if (examplesOf(shipped.plugin).some((example) => Buffer.from(example.load().bytes).equals(bytes)))
    return false;
  const [outcome] = await shipped.run(
    { input, parts: [1], extras: { isQuiet: true } },
    { timeoutSeconds: 5 },
  );
  return outcome?.kind === 'answered';
}

function scoreOf(path: string, { root, file, text }: Code, { year, day }: Puzzle): number {
  const name = slashed(relative(root, path));
  const below = slashed(
    relative(
      upTo(root, dirname(file)).find((folder) => holds(folder, path))!,
      path,
    ),
  );
  const numbers = (of: string): number[] => (of.match(/\d+/g) ?? []).map(Number);
  const years = numbers(name).filter((number) => number >= 2015 && number < 2100);
  if (EXAMPLE_NAME.test(below) || (years.length > 0 && !years.includes(year))) return 0;

  // In `2022/day22_1.txt` the year is written out, so the 22 is the day.
  const isYear = (number: number): boolean =>
    number === year || (number === year % 100 && !(number === day && years.length > 0));
  const others = numbers(below).filter((number) => !isYear(number));
  const hasDay = others[0] === day || (others.length === 0 && numbers(below).includes(day));
  // A name that is only a number stands in any source by chance.
  const isNamed = /^\d+$/.test(basename(path))
    ? new RegExp(`["'/]${basename(path)}["']`).test(text)
    : text.includes(basename(path));
  // A project of one day keeps its code in `src`, and its input beside that folder.
  const isBeside = [dirname(path), join(dirname(path), 'src')].includes(dirname(file));
  // Some people count their folders by parts, so that the 18th is for day 9.
  const isInCountedFolder =
    isBeside && numbers(basename(dirname(name))).some((number) => Math.ceil(number / 2) === day);
  const isInDaysFolder = others.length === 0 && (numbers(name).includes(day) || isInCountedFolder);
  // `input2.txt` in the day's own folder is a second try, and `day2.txt` among all the days' files is another day's.
  const isOwn =
    hasDay || (isNamed && holds(dirname(file), path)) || (isBeside && numbers(dirname(name)).includes(day));
  const isAnotherDays = others.length > 0 && !isOwn;
  if (isAnotherDays || !(hasDay || isBeside || isInDaysFolder || isNamed)) return 0;
  return (
    1 +
    4 * Number(isNamed) +
    2 * Number(hasDay || isInDaysFolder) +
    Number(isBeside) +
    Number(/in(put)?/i.test(name)) -
    others.length / 4
  );
}
