import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readAnswer } from '../engine/answer.js';
import type { Part } from './calendar.js';
import { Fault, messageOf } from '../fault.js';
import { isRecord, readJson } from './json.js';
import { decodeText, sourceOf, type Source } from '../input/loader.js';
import { readSourceFile } from '../input/read-source.js';

export const EXAMPLES_FILE = 'examples.json';

/** An entry of examples.json. */
export interface ExampleEntry {
  readonly file?: string;
  readonly text?: string;
  readonly params?: Record<string, unknown>;
  readonly part1?: string | number;
  readonly part2?: string | number;
}

export interface Example {
  /** Its place in examples.json, from 1. */
  readonly number: number;
  readonly path?: string;
  readonly params: Record<string, unknown>;
  /** The parts that it has an answer for, which are the parts that it runs. */
  readonly expected: ReadonlyMap<Part, string>;
  load(): Source;
  /** Whether it is only a place to paste an example, as `aoc new` leaves one. */
  isBlank(): boolean;
}

const KEYS = ['file', 'text', 'params', 'part1', 'part2'];

/** A plugin's examples. A plugin without the file has none. */
export function readExamples(folder: string, name: string = EXAMPLES_FILE): Example[] {
  const path = join(folder, name);
  const entries = readJson(path) ?? [];
  if (!Array.isArray(entries))
    throw new Fault(`${path} must be a list, such as [{ "text": "…", "part1": 13 }]`);
  return entries.map((entry, index) => {
    try {
      return readExample(entry, index + 1, folder);
    } catch (error) {
      throw new Fault(`${path}, example ${index + 1}: ${messageOf(error)}`);
    }
  });
}

function readExample(entry: unknown, number: number, folder: string): Example {
  if (!isRecord(entry)) throw new Fault('it must be an object with "file" or "text"');
  const unknown = Object.keys(entry).find((key) => !KEYS.includes(key));
  if (unknown) throw new Fault(`unknown key "${unknown}". The keys are ${KEYS.join(', ')}`);
  const { file, text, params = {} } = entry;
  if (!isRecord(params)) throw new Fault('"params" must be an object');

  const expected = new Map<Part, string>();
  for (const part of [1, 2] as const) {
    const answer = entry[`part${part}`];
    if (answer === undefined) continue;
    if (!Number.isSafeInteger(answer) && (typeof answer !== 'string' || answer.trim() === '')) {
      throw new Fault(
        `"part${part}" must be a safe integer or a string that is not empty. Quote a large number`,
      );
    }
    expected.set(part, readAnswer(answer).answer);
  }

  if (typeof text === 'string' && file === undefined)
    return { number, params, expected, load: () => sourceOf(text), isBlank: () => text.trim() === '' };
  if (typeof file !== 'string' || text !== undefined)
    throw new Fault('give either "file" or "text", as a string');
  const path = resolve(folder, file);
  const isBlank = (): boolean => !existsSync(path) || decodeText(readFileSync(path)).trim() === '';
  return { number, path, params, expected, load: () => readSourceFile(path), isBlank };
}
