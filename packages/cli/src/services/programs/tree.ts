import { existsSync, readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { ancestors } from '../../base/ancestors.js';

/** Folders of installed packages. They are large, and a program only reads them. */
export const PACKAGES = new Set(['node_modules', 'venv', '.venv']);

/** Folders that build tools fill. */
export const PRODUCTS = new Set([
  'target',
  'build',
  'dist',
  'obj',
  'zig-cache',
  'zig-out',
  '__pycache__',
  '_build',
]);

/** How far above a program its helpers may lie, where git does not say. */
const MOST_LEVELS = 3;
const MOST_ENTRIES = 10_000;

export interface TreeEntry {
  readonly path: string;
  readonly name: string;
  /** Of what a link leads to. */
  readonly stats: Stats;
}

/**
 * All that lies in some folders, the nearest first, so that a caller can stop when it has enough. It follows links,
 * but never round in a circle. What cannot be read is left out.
 */
export function* walk(
  starts: readonly string[],
  enters: (folder: TreeEntry) => boolean,
): Generator<TreeEntry> {
  const seen = new Set<string>();
  for (const start of starts) {
    const queue = [start];
    for (const folder of queue) {
      if (seen.has(folder)) continue;
      seen.add(folder);
      for (const dirent of attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
        const path = join(folder, dirent.name);
        const stats = attempt(() => statSync(path));
        if (!stats) continue;
        const entry = { path, name: dirent.name, stats };
        yield entry;
        const isCircle = (): boolean =>
          dirent.isSymbolicLink() &&
          ancestors(folder).some((above) => holds(realpathSync(path), realpathSync(above)));
        if (stats.isDirectory() && enters(entry) && !isCircle()) queue.push(path);
      }
    }
  }
}

/** What people have put in a repository, from what lies nearest to a folder, up to as much as can be searched quickly. */
export function* entriesNear(root: string, folder: string): Generator<TreeEntry> {
  let count = 0;
  for (const entry of walk(upTo(root, folder), isHandmade)) {
    if (++count > MOST_ENTRIES) return;
    yield entry;
  }
}

/** Whether a folder holds what a person wrote. */
export function isHandmade({ name }: TreeEntry): boolean {
  return !name.startsWith('.') && !PACKAGES.has(name) && !PRODUCTS.has(name);
}

/** Whether a path is a folder, or lies in it. */
export function holds(folder: string, path: string): boolean {
  const below = relative(folder, path);
  return below !== '..' && !below.startsWith(`..${sep}`) && !isAbsolute(below);
}

/** The folders from one up to another that holds it, the nearest first. */
export function upTo(top: string, folder: string): string[] {
  return ancestors(folder).filter((above) => holds(top, above));
}

export function gitRootOf(folder: string): string | undefined {
  return ancestors(folder).find((above) => existsSync(join(above, '.git')));
}

/** The repository that holds a folder. Without git it is a few folders up, but never one that all projects share. */
export function repositoryOf(folder: string): string {
  const isShared = (path: string): boolean =>
    [homedir(), realpathSync(tmpdir())].some((shared) => holds(path, shared)) || dirname(path) === path;
  const near = ancestors(folder).slice(0, MOST_LEVELS + 1);
  return gitRootOf(folder) ?? near.findLast((above) => !isShared(above)) ?? folder;
}

/** A path with `/`, as patterns and commands have it. */
export function slashed(path: string): string {
  return path.replaceAll(sep, '/');
}

function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
