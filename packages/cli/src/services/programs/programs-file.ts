import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import {
  calendarFault,
  decodeText,
  Fault,
  isRecord,
  isVariantName,
  messageOf,
  REFERENCE,
} from '@adventkit/core/host';
import type * as Jsonc from 'jsonc-parser';
import { displayPath } from '../../base/display-path.js';
import { excerpt } from '../../base/text/excerpt.js';
import { checkFormat, FORMAT } from '../store/stored-file.js';
import { writeWhole } from '../store/write-whole.js';
import { namesTheDay } from './placeholders.js';

export const PROGRAMS_FILE = 'adventkit.json';

/** How a program is run. docs/programs.md describes each key. */
export interface Way {
  readonly with?: string;
  readonly build?: string;
  readonly cwd?: string;
  readonly reads?: string;
  readonly prints?: string;
}

/** An entry of `programs`, which stands for every file that its pattern matches. */
export interface Entry extends Way {
  readonly file: string;
  readonly year?: number;
  /** The only days that it stands for, such as `2023/7`. */
  readonly days?: readonly string[];
  readonly inputs?: string;
  readonly variant?: string;
}

/** In the order in which they are written. */
export const KEYS = [
  'file',
  'year',
  'days',
  'variant',
  'build',
  'with',
  'cwd',
  'reads',
  'inputs',
  'prints',
] as const;

/** The entries of a workspace's adventkit.json. A workspace without the file has none. */
export function readEntries(root: string): Entry[] {
  const path = join(root, PROGRAMS_FILE);
  if (!existsSync(path)) return [];
  const text = decodeText(readFileSync(path));
  const fail = (where: Jsonc.JSONPath, message: string): never => {
    const { findNodeAtLocation, parseTree } = jsonc();
    const node =
      findNodeAtLocation(parseTree(text)!, where) ?? findNodeAtLocation(parseTree(text)!, where.slice(0, -1));
    throw located(path, text, node?.offset ?? 0, message);
  };

  const content = parse(path, text);
  if (!isRecord(content))
    return fail([], `expected an object, such as { "format": ${FORMAT}, "programs": [] }`);
  if (typeof content.format !== 'number' || content.format < FORMAT)
    fail(['format'], `expected "format": ${FORMAT}`);
  checkFormat(path, content.format);
  const unknown = Object.keys(content).find((key) => !['$schema', 'format', 'programs'].includes(key));
  if (unknown) fail([unknown], `unknown key "${unknown}". The keys are format and programs`);
  if (!Array.isArray(content.programs))
    return fail(['programs'], 'expected "programs" with a list of entries');
  return content.programs.map((entry: unknown, index) => {
    if (!isRecord(entry))
      return fail(['programs', index], 'expected an entry, such as { "file": "{year}/day{day}.py" }');
    const [key, message] = faultIn(entry) ?? [];
    return key ? fail(['programs', index, key], message!) : (entry as unknown as Entry);
  });
}

/** Replaces the entries, and keeps the rest of the file. */
export async function writeEntries(root: string, entries: readonly Entry[]): Promise<void> {
  const path = join(root, PROGRAMS_FILE);
  const text = existsSync(path) ? decodeText(readFileSync(path)) : `{\n  "format": ${FORMAT}\n}\n`;
  const ordered = entries.map((entry) => Object.fromEntries(KEYS.map((key) => [key, entry[key]])));
  const { applyEdits, modify } = jsonc();
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  await writeWhole(path, applyEdits(text, modify(text, ['programs'], ordered, { formattingOptions })));
}

/** The first key of an entry that is wrong, and why. `aoc import` holds its flags to the same rules. */
export function faultIn(entry: Record<string, unknown>): [key: string, message: string] | undefined {
  for (const [key, value] of Object.entries(entry)) {
    const message = value === undefined ? undefined : faultInValue(key, value);
    if (message) return [key, message];
  }
  const { file, year } = entry as Partial<Entry>;
  if (file === undefined) return ['file', 'the entry needs "file", such as "{year}/day{day}.py"'];
  if (!file.includes('{year}') && year === undefined)
    return ['file', 'the pattern has no {year}, so the entry needs "year"'];
  return undefined;
}

export function faultInValue(key: string, value: unknown): string | undefined {
  if (!(KEYS as readonly string[]).includes(key))
    return `unknown key "${key}". The keys are ${KEYS.join(', ')}`;
  if (key === 'year')
    return typeof value === 'number' ? calendarFault(value) : 'the year must be a number, with no quotes';
  if (key === 'days') {
    const isDay = (day: unknown): boolean => typeof day === 'string' && /^\d{4}\/[1-9]\d?$/.test(day);
    return Array.isArray(value) && value.every(isDay)
      ? undefined
      : 'expected a list of days, such as ["2023/7"]';
  }
  if (typeof value !== 'string' || value.trim() === '') return `"${key}" must be a string that is not empty`;
  if (
    (key === 'file' || key === 'inputs') &&
    !namesTheDay(value) &&
    !(key === 'inputs' && value.includes('{dir}'))
  )
    return 'a pattern needs {day}, as in "{year}/day{day}.py"';
  if (key === 'reads' && isAbsolute(value))
    return 'reads takes a path from the folder in which the program runs, such as input.txt';
  if (key === 'variant' && (!isVariantName(value) || value === REFERENCE))
    return `a variant's name is letters, digits and dashes, other than "default" and "${REFERENCE}"`;
  if (key !== 'prints') return undefined;
  try {
    new RegExp(value);
  } catch (error) {
    return messageOf(error);
  }
  return /\(\?<part[12]>/.test(value)
    ? undefined
    : 'prints needs a group named part1 or part2, as in (?<part1>\\d+)';
}

function parse(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const errors: Jsonc.ParseError[] = [];
    jsonc().parse(text, errors, { disallowComments: true });
    const cause = errors[0] ? jsonc().printParseErrorCode(errors[0].error) : 'Invalid';
    const words = cause.replace(/\B[A-Z]/g, ' $&').toLowerCase();
    throw located(path, text, errors[0]?.offset ?? 0, `this is not valid JSON (${words}). Correct it`);
  }
}

function located(path: string, text: string, offset: number, message: string): Fault {
  const before = text.slice(0, offset).split('\n');
  const column = [...before.at(-1)!].length + 1;
  const line = text.split(/\r?\n/)[before.length - 1]!;
  return new Fault(`${displayPath(path)}:${before.length}:${column}  ${message}\n${excerpt(line, column)}`);
}

/** It knows where each value stands, which only an error or an edit needs. */
function jsonc(): typeof Jsonc {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require('jsonc-parser') as typeof Jsonc;
}
