import { execFileSync } from 'node:child_process';
import { basename, dirname, extname, join, relative } from 'node:path';
import { findFiles } from './file-pattern.js';
import { languageOf } from './languages.js';
import { namesTheDay } from './placeholders.js';
import type { Program } from './program-days.js';
import { sourceText } from './source-text.js';
import { entriesNear, gitRootOf, holds, slashed, upTo } from './tree.js';

/** In these languages a file uses no other file's class unless it imports it. */
const ALWAYS_IMPORTS = /\.(py|[cm]?[jt]s)$/;

/**
 * The files whose change may change what a program does: those in its language that git does not ignore. Another
 * day's are among them only if this program names that day, as one does that borrows its code.
 */
export function sourcesOf({ root, file, partFiles = {}, pattern }: Program): string[] {
  if (file === undefined) return [];
  const own = [file, ...Object.values(partFiles)];
  const language = languageOf(file);
  const kinds = new Set([extname(file), ...(language?.extensions ?? []), ...(language?.buildFiles ?? [])]);
  const all = filesOf(root, dirname(file)).filter(
    (path) => kinds.has(extname(path)) || kinds.has(basename(path)),
  );

  const homes =
    pattern === undefined ? [] : findFiles(pattern, root).map(({ path }) => homeOf(path, root, pattern));
  const others = new Set(homes.filter((home) => !own.some((path) => holds(home, path))));
  const ownerOf = (path: string): string | undefined => upTo(root, path).find((above) => others.has(above));
  const sources = new Set([...own, ...all.filter((path) => !ownerOf(path))]);
  for (const path of others.size > 0 ? sources : []) {
    // Only lines that bring in code count, since a name such as `05` is on many others.
    const imports = linesThatImport(path);
    for (const home of imports ? others : []) {
      if (!imports.includes(basename(home, extname(home)))) continue;
      others.delete(home);
      for (const borrowed of all) if (holds(home, borrowed)) sources.add(borrowed);
    }
  }
  return [...sources];
}

/** The file or folder that is one day's own, which is the first in the pattern to name the day. */
export function homeOf(path: string, root: string, pattern: string): string {
  const segments = pattern.split('/');
  const below = segments.length - 1 - segments.findIndex(namesTheDay);
  return join(
    root,
    ...slashed(relative(root, path))
      .split('/')
      .slice(0, below === 0 ? undefined : -below),
  );
}

function filesOf(root: string, near: string): string[] {
  try {
    if (gitRootOf(root)) {
      const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
      const listing = execFileSync('git', args, {
        cwd: root,
        encoding: 'utf8',
        stdio: 'pipe',
        maxBuffer: 2 ** 26,
      });
      return listing
        .split('\0')
        .filter((path) => !/(^|\/)(node_modules|target)\//.test(path))
        .map((path) => join(root, path));
    }
  } catch {
    // Without git, every folder that people write in counts.
  }
  return Array.from(entriesNear(root, near), ({ path }) => path);
}

/** A line that names code elsewhere has a word for that, a path, or a name with a capital, as a Java class does. */
export function linesThatImport(path: string): string {
  try {
    const hasClass = (line: string): boolean => !ALWAYS_IMPORTS.test(path) && /[A-Z]\w*\d/.test(line);
    return sourceText(path)
      .split('\n')
      .filter(
        (line) =>
          /\b(import|from|require|include|use|mod|load|path)|["'][^"']{0,300}\//.test(line) || hasClass(line),
      )
      .join('\n');
  } catch {
    return '';
  }
}
