// An entry of the library has a line for each name: `export { sum } from "./X.adventkit.js";`. esbuild reads every
// file that an entry leads to before it drops any, so each importer gets an entry with only the lines that it asks for.
import { readFileSync } from 'node:fs';
import { decodeText } from '@adventkit/core/host';

const LINE = /^export \{ (\w+) \} from .*\n/gm;

/**
 * The names of an entry that a file may import, as a suffix for the entry's path, such as `?only=min,sum`. It is
 * absent if the file takes the whole entry, as `import * as lib` does.
 */
export function suffixFor(entry: string, specifier: string, importer: string): string | undefined {
  const before = decodeText(readFileSync(importer))
    .split(new RegExp(`['"\`]${specifier}['"\`]`))
    .slice(0, -1);
  if (before.length === 0 || !before.every((text) => /\}\s*from\s*$/.test(text))) return undefined;
  // Every word down to the last such import is more than enough, and needs no parser.
  const words = new Set(before.join(' ').match(/\w+/g));
  const names = Array.from(readFileSync(entry, 'utf8').matchAll(LINE), ([, name]) => name!);
  return `?only=${names.filter((name) => words.has(name)).join()}`;
}

/** The text of an entry, with only the names in its suffix. */
export function narrowed(entry: string, suffix: string): string {
  const names = suffix.slice('?only='.length).split(',');
  const lines = readFileSync(entry, 'utf8').replace(LINE, (line, name: string) =>
    names.includes(name) ? line : '',
  );
  // With no export at all, esbuild would let a misspelt name pass as undefined.
  return `${lines}export {};\n`;
}
