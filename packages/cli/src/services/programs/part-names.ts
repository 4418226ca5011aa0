// How people name the file of one part.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, extname, join, relative } from 'node:path';
import type { Part } from '@adventkit/core/host';
import { slashed } from './tree.js';

const SPELLINGS = [
  // part2.py, day7_p2.py, and part1b.py, whose letter counts attempts
  /(?<=(?:part|pt|star|\d[_.-]?[pt]|\/p)[_ -]?)(?:[12]|one|two)(?![\da-z])|(?<=part[_ -]?|\d[_.-]?p)[12](?=[a-z]\.\w+$)|(?<=part[_ -]?0)[12](?!\d)/,
  // 7_2.py and day7_puzzle2.py
  /(?<=\d[_.-]|\d\D*puzzle[_ -]?)[12](?=\.\w+$)/,
  // 7b.py, 7/b/main.py and 7/solve_b.py
  /(?<=(?:(?<!part[_ -]?)\d[_.-]?|\/|part_?|\d.*[a-z][_-]))[ab](?=\.\w+$|\/)/,
  // 7/main2.py, 07/02.py and 07/ex02.py, but not 7/v2.py
  /(?<=\d.*\/(?!v\d|ver|try|attempt|take)(?:[a-z]+[_-]?)?)[12](?=\.\w+$)|(?<=(?<!\d)\d\d?\/(?:(?!day|d0|v\d|ver|try|attempt|take)[a-z]+[_-]?)?0)[12](?=\.\w+$)/,
  // 7/2/main.py
  /(?<=(?<!\d)\d\d?\/)[12](?=\/[^/]+$)/,
  // 7/second.py and day7_second_part.py
  /(?<=\d.*[/_-])(?:first|second)(?=(?:[_-]?(?:part|star|half))?\.\w+$)/,
];

/** What tells the part in a source's path. */
export const PART_IN_PATH = new RegExp(SPELLINGS.map(({ source }) => source).join('|'), 'gi');

/** The part that a source's path names. A number that is the day's own may be just that, unless it is called a part. */
export function partNamedBy(path: string, day: number): Part | undefined {
  // Only the day's number shows that `day072.cpp` has a part in it.
  const [, dd, joined] = /(?<!\d)(\d\d)([12])\.\w+$/.exec(path) ?? [];
  if (joined && Number(dd) === day) return partSpelt(joined);
  const found = [...path.matchAll(PART_IN_PATH)].at(-1);
  if (!found || (found[0] === String(day) && !/(p|pt|part|star)[_ -]?0?$/i.test(path.slice(0, found.index))))
    return partAfterDay(path, day) ?? partInDaysFolder(path, day);
  return partSpelt(found[0]);
}

/** Right after the day's number, a part may also be padded or stand before a title, as in `dec07-02.py` and `7.1-bags/main.py`. */
function partAfterDay(path: string, day: number): Part | undefined {
  const afterDay = new RegExp(
    `(?<!\\d|\\d[._-])0?${day}(?:[._-]0?([12])|([ab]))(?=/|[ _.-]+[a-z].*\\.|\\.\\w+$)`,
    'i',
  );
  const [, digit, letter] = afterDay.exec(path) ?? [];
  const spelling = digit ?? letter;
  return spelling === undefined ? undefined : partSpelt(spelling);
}

/** In the day's own folder, so do `two.py`, `2_solution.js` and `solve2-v3.c`, unless that number is the day's. */
function partInDaysFolder(path: string, day: number): Part | undefined {
  const name = /(one|two)|([12])[_-][a-z]\w*|[a-z]+([12])[_-]v\d+/;
  const inFolder = new RegExp(`(?<!\\d)0?${day}[^\\d/]*/(?:${name.source})\\.\\w+$`, 'i');
  const spelling = inFolder.exec(path)?.slice(1).find(Boolean);
  return spelling === undefined || spelling === String(day) ? undefined : partSpelt(spelling);
}

/** The same for a file. In the folder of day 2, `puzzle2.py` is named after part 2 if there is a `puzzle1.py` too. */
export function partOfFile(root: string, file: string, day: number): Part | undefined {
  const path = slashed(relative(root, file));
  const [, start, digit, extension] = /^(.*(?<!\d)0?[12](?!\d).*\/\D*)([12])(\.\w+)$/.exec(path) ?? [];
  const hasTwin = digit === String(day) && existsSync(join(root, `${start}${3 - day}${extension}`));
  return hasTwin ? partSpelt(digit) : partNamedBy(path, day);
}

/** The one part that the other sources in a file's folder are named after, as far as they are of this day. */
export function partBeside(root: string, file: string, day: number): Part | undefined {
  const paths = readdirSync(dirname(file))
    .filter((name) => extname(name) === extname(file))
    .map((name) => slashed(relative(root, join(dirname(file), name))))
    .filter((path) => path.match(/\d+/g)?.some((number, _, all) => isDayAmong(number, all, day)));
  const [part, other] = new Set(paths.flatMap((path) => partNamedBy(path, day) ?? []));
  return other ? undefined : part;
}

export function partSpelt(text: string): Part {
  return /^(1|a|one|first)$/i.test(text) ? 1 : 2;
}

/** The last of several numbers may be the part's. */
function isDayAmong(number: string, all: readonly string[], day: number): boolean {
  return Number(number) === day && (all.length === 1 || all.indexOf(number) < all.length - 1 || day > 2);
}
