import { cpSync, lstatSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { hasCode } from '@adventkit/core/host';
import { ancestors } from '../../../base/ancestors.js';

/** Folders that tools fill, which are large and do not look for files beside them. */
const LINKED = new Set([
  '.git',
  'node_modules',
  'target',
  'venv',
  '.venv',
  '.gradle',
  '.stack-work',
  'zig-cache',
]);
const MOST_ENTRIES = 3000;
const MOST_BYTES = 64 * 2 ** 20;

/**
 * Makes a scratch copy of the current folder, in which a program that opens a fixed name finds another input. Files
 * are copied while that is cheap, and linked beyond: a linked script that resolves its own path would find the
 * original input.
 *
 * @returns The folder to run in, and the input's path, which is never a link nor behind one.
 */
export function mirror(current: string, name: string, into: string): { cwd: string; input: string } {
  const input = resolve(current, name);
  const top = ancestors(current).find((folder) => ancestors(dirname(input)).includes(folder))!;
  const mirrored = (path: string): string => join(into, relative(top, path));
  const needed = new Set(
    [...ancestors(current), ...ancestors(dirname(input))].filter((folder) => ancestors(folder).includes(top)),
  );
  for (const folder of needed) mkdirSync(mirrored(folder), { recursive: true });

  let [entries, bytes] = [0, 0];
  const folders = [...needed];
  for (const folder of folders) {
    for (const path of readable(folder)) {
      if (path === input || needed.has(path) || ancestors(into).slice(0, 2).includes(path)) continue;
      const stats = lstatSync(path, { throwIfNoEntry: false });
      const hasRoom = ++entries <= MOST_ENTRIES && bytes + (stats?.size ?? 0) <= MOST_BYTES;
      if (stats?.isDirectory() && hasRoom && !LINKED.has(basename(path)) && !ancestors(into).includes(path)) {
        mkdirSync(mirrored(path));
        folders.push(path);
      } else if (stats?.isFile() && hasRoom && copied(path, mirrored(path))) bytes += stats.size;
      else symlinkSync(path, mirrored(path));
    }
  }
  return { cwd: mirrored(current), input: mirrored(input) };
}

function readable(folder: string): string[] {
  try {
    return readdirSync(folder).map((entry) => join(folder, entry));
  } catch {
    return [];
  }
}

/** With its times, so that `make` and the like do not build again. */
function copied(from: string, to: string): boolean {
  try {
    cpSync(from, to, { preserveTimestamps: true });
    return true;
  } catch (error) {
    if (hasCode(error, 'EACCES')) return false;
    throw error;
  }
}
