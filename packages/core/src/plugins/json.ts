import { readFileSync } from 'node:fs';
import { Fault, hasCode, messageOf } from '../fault.js';
import { decodeText } from '../input/loader.js';

/** Reads a JSON file in any encoding that an editor saves. A missing file gives `undefined`. */
export function readJson(path: string): unknown {
  let text: string;
  try {
    text = decodeText(readFileSync(path));
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) return undefined;
    throw new Fault(`cannot read ${path}: ${messageOf(error)}`);
  }
  return parseJson(text, path);
}

export function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /at position (\d+)/.exec(messageOf(error))?.[1];
    const line = position ? `:${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new Fault(`${name}${line} is not valid JSON (${messageOf(error)}). Correct it, then try again.`);
  }
}

/** The text of a JSON file as adventkit writes it. */
export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
