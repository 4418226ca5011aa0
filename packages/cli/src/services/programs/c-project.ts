// What a C or C++ file needs in order to be built, by what it includes.
import { basename, dirname, extname, join, normalize, sep } from 'node:path';
import { isFile } from './file-pattern.js';
import { hasMain } from './language.js';
import { sourceText } from './source-text.js';
import { entriesNear, type TreeEntry } from './tree.js';

const INCLUDE = /^[ \t]*#\s*include\s*(["<])(.+?)[">]/gm;
const HEADERS = /^(inc|include|includes|headers)$/;
/** Looking for these would only cost a walk through the repository. */
const SYSTEM_HEADER =
  /^(std\w+|strings?|math|ctype|limits|assert|time|errno|unistd|inttypes|(bits|sys)\/.*)\.h$/;
const LIBRARIES: Record<string, string> = { openssl: '-lcrypto', 'gmp.h': '-lgmp', 'pthread.h': '-pthread' };

export interface Needs {
  /** The sources that belong to the headers which it includes, and to those which they include. */
  readonly sources: string[];
  /** Where the compiler must look for the headers that do not lie beside the file that includes them. */
  readonly folders: string[];
  /** The flags of the system's libraries. */
  readonly libraries: string[];
}

export function needsOf(root: string, file: string, extensions: readonly string[]): Needs {
  let entries: TreeEntry[] | undefined;
  const nearestNamed = (name: string): string | undefined =>
    (entries ??= [...entriesNear(root, dirname(file))]).find(({ path }) =>
      path.endsWith(sep + normalize(name)),
    )?.path;
  const [seen, included] = [new Set([file]), new Set([file])];
  const [folders, libraries] = [new Set<string>(), new Set<string>()];

  for (const path of seen) {
    for (const [, quote, name] of sourceText(path).matchAll(INCLUDE)) {
      const library = LIBRARIES[name!.split('/')[0]!];
      if (library) libraries.add(library);
      if (quote === '<' && SYSTEM_HEADER.test(name!)) continue;
      const beside = join(dirname(path), name!);
      const isBeside = quote === '"' && isFile(beside);
      const header = isBeside ? beside : extname(name!) || quote === '"' ? nearestNamed(name!) : undefined;
      if (header === undefined) continue;
      const folder = header.slice(0, -normalize(name!).length - 1);
      // A repository's own regex.h is not meant by <regex.h>, unless it lies right in a folder for headers.
      if (quote === '<' && name!.endsWith('.h') && !HEADERS.test(basename(folder))) continue;
      if (!isBeside) folders.add(folder);
      included.add(header);
      seen.add(header);

      const stem = header.slice(0, header.length - extname(header).length);
      const isApart = header.split(sep).some((each) => HEADERS.test(each));
      const source = [
        ...extensions.map((extension) => stem + extension).filter(isFile),
        ...(isApart ? extensions.flatMap((extension) => nearestNamed(basename(stem) + extension) ?? []) : []),
      ][0];
      if (source !== undefined) seen.add(source);
    }
  }
  const sources = [...seen].filter((path) => !included.has(path) && !hasMain({ text: sourceText(path) }));
  return { sources, folders: [...folders], libraries: [...libraries] };
}
