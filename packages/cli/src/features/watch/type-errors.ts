import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeText } from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import { excerpt } from '../../base/text/excerpt.js';
import { plural } from '../../base/text/quantities.js';
import { bold, dim, yellow } from '../../base/text/style.js';

/** More would push the answers off the screen. */
const SHOWN = 3;
/** As in `src/index.ts(3,5): error TS2322: …`. The indented lines that may follow explain the first. */
const DIAGNOSTIC = /^(?:(?<file>\S.*?)\((?<line>\d+),(?<column>\d+)\): )?error TS\d+: (?<message>.*)/gm;
const SOURCE = /\.[cm]?[jt]sx?$/;
const TEST = /\.test\.[cm]?[jt]sx?$/;

interface Diagnostic {
  readonly file?: string;
  readonly line?: string;
  readonly column?: string;
  readonly message?: string;
}

/**
 * What to show of the compiler's output, which is nothing if the day's types are right. Tests are left to `aoc test`.
 *
 * @param folder Where the compiler ran.
 */
export function typeErrorsText(output: string, folder: string): string | undefined {
  const all = Array.from(output.matchAll(DIAGNOSTIC), ({ groups }): Diagnostic => ({ ...groups }));
  const errors = all.filter(({ file = '' }) => SOURCE.test(file) && !TEST.test(file));
  if (errors.length === 0) {
    const inSettings = all.find(({ file = '' }) => !SOURCE.test(file));
    return inSettings && dim(`Types may not have been checked. TypeScript says: ${inSettings.message}`);
  }
  const shown = errors.slice(0, SHOWN).map((error) => describe(error, folder));
  const more = errors.length > SHOWN ? [dim(`and ${errors.length - SHOWN} more`)] : [];
  return [yellow(plural(errors.length, 'type error')), ...shown, ...more].join('\n');
}

function describe({ file = '', line, column, message }: Diagnostic, folder: string): string {
  const path = resolve(folder, file);
  const text = lineOf(path, Number(line));
  // The compiler counts UTF-16 units, and a column is a character.
  const at = text === undefined ? Number(column) : [...text.slice(0, Number(column) - 1)].length + 1;
  const heading = `${bold(`${displayPath(path)}:${line}:${at}`)}  ${message}`;
  return text === undefined ? heading : `${heading}\n${excerpt(text, at)}`;
}

function lineOf(path: string, line: number): string | undefined {
  try {
    return decodeText(readFileSync(path)).split(/\r\n?|\n/)[line - 1];
  } catch {
    // The file has gone since it was checked.
    return undefined;
  }
}
