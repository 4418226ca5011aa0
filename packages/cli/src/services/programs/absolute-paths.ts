// A source may name its input by an absolute path, which would lead out of a scratch copy and back to its owner's file.
import { normalize } from 'node:path';
import { slashed } from './tree.js';

/** A file or a folder, and where it is for one run. */
export type Move = readonly [from: string, to: string];

const QUOTED = /(?<=["'`])(?:\/(?!dev\/|proc\/)|[A-Za-z]:[\\/])[^"'`\n]{1,300}/g;

/** The absolute paths that stand in quotes in a source. */
export function absolutePathsIn(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(QUOTED), ([quoted]) => normalize(quoted)))];
}

/** Whether a source has this path in quotes, or a path below it. */
export function namesPath(text: string, path: string): boolean {
  return (text.match(QUOTED) ?? []).some((quoted) => spellingIn(quoted, path) !== undefined);
}

/** The same source, in which each of those paths leads to its new place. */
export function redirected(text: string, moves: readonly Move[]): string {
  return text.replace(QUOTED, (quoted) => {
    for (const [from, to] of moves) {
      const spelling = spellingIn(quoted, from);
      if (spelling !== undefined) return slashed(to) + quoted.slice(spelling.length);
    }
    return quoted;
  });
}

/** How a quoted path spells its start, if that is this path. On Windows, people write `\`, `\\` or `/`, and in either case. */
function spellingIn(quoted: string, path: string): string | undefined {
  const folded = (text: string): string => (process.platform === 'win32' ? text.toLowerCase() : text);
  return [path, slashed(path), path.replaceAll('\\', '\\\\')].find(
    (spelling) =>
      folded(quoted).startsWith(folded(spelling)) && /^([\\/]|$)/.test(quoted.slice(spelling.length)),
  );
}
