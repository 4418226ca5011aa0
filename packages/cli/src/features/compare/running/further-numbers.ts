// A function may want numbers after the input, such as a count of steps. Its owner's tests or runner show which.
import { basename, dirname } from 'node:path';
import { sourcesLike, stemOf } from '../../../services/programs/imports.js';
import type { Code } from '../../../services/programs/languages.js';
import { sourceText } from '../../../services/programs/source-text.js';
import { holds } from '../../../services/programs/tree.js';

const CALL = /\b(\w+)\((?=[^,\n]{1,100}((?:, ?-?\d[\d_]*){1,2})\))/g;
const MOST = 3;

/** The code that may call a day's functions: its own, what has its name in it, and all of a folder that is the day's alone. */
export function callingTextOf({ root, file }: Code): string {
  const folder = dirname(file);
  const isOwnFolder = folder !== root && /(?<!\d)\d\d?(?!\d)/.test(basename(folder));
  const isNear = (path: string): boolean =>
    (isOwnFolder && holds(folder, path)) ||
    (/\d/.test(stemOf(file)) && basename(path).includes(stemOf(file)));
  return sourcesLike({ root, file })
    .filter((path) => path === file || isNear(path))
    .map(sourceText)
    .join('\n');
}

/** The lists of so many numbers with which a text calls a function. The last is first, since the examples tend to stand above. */
export function numbersPassedTo(name: string, count: number, text: string): number[][] {
  const lists = [...text.matchAll(CALL)].flatMap(([, called, list]) =>
    called === name ? list!.replace(/[ _]/g, '').slice(1) : [],
  );
  return [...new Set(lists.reverse())]
    .map((list) => list.split(',').map(Number))
    .filter(({ length }) => length === count)
    .slice(0, MOST);
}
