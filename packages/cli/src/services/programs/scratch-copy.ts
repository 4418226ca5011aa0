import {
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { hasCode } from '@adventkit/core/host';
import { isFile } from './file-pattern.js';
import { holds, isHandmade, PACKAGES, upTo, walk, type TreeEntry } from './tree.js';

const MOST_ENTRIES = 10_000;
const MOST_BYTES = 256 * 2 ** 20;

/**
 * A copy of a repository, in which a program that opens a fixed name can be given another input. Whatever it writes
 * there stays there: links are copied as files, and what does not fit is left out. Only the folders of installed
 * packages are linked, by a kind of link that needs no privilege on Windows.
 */
export class ScratchCopy {
  /** What each copied file was like, by its original's path. */
  private stamps = new Map<string, string>();
  /** The originals whose copies have been replaced or removed. */
  private readonly changed = new Set<string>();
  private user?: object;

  constructor(
    readonly top: string,
    private readonly folder: string,
    /** It holds all scratch copies, and may itself lie in the repository. */
    private readonly scratch: string,
  ) {
    mkdirSync(folder, { recursive: true });
    // Some programs look for this, or ask git, to find the repository's root.
    if (!existsSync(join(top, '.git'))) return;
    for (const name of ['objects', 'refs']) mkdirSync(join(folder, '.git', name), { recursive: true });
    writeFileSync(join(folder, '.git', 'HEAD'), 'ref: refs/heads/main\n');
  }

  pathOf(original: string): string {
    return holds(this.top, original) ? join(this.folder, relative(this.top, original)) : original;
  }

  /**
   * Undoes the last run's `put`. For a new user it also copies what has changed in the repository.
   *
   * @param near The folders that matter most. What is far from them is the first to be left out.
   */
  refresh(user: object, near: readonly string[]): void {
    for (const path of this.changed) {
      rmSync(this.pathOf(path), { force: true });
      if (this.stamps.has(path)) this.copy(path);
    }
    this.changed.clear();
    if (this.user !== user) this.update(near);
    this.user = user;
  }

  /** Gives a file other content, or with none removes it. */
  put(original: string, content?: Uint8Array): void {
    const path = this.pathOf(original);
    const names = relative(this.folder, path).split(/[\\/]/);
    if (path === original || names.some((name) => PACKAGES.has(name))) return;
    // A name that was guessed for the input may be a folder's, or lead through a file.
    if ((existsSync(original) && !isFile(original)) || upTo(this.top, dirname(original)).some(isFile)) return;
    this.changed.add(original);
    // The last run may have put anything in its place.
    rmSync(path, { force: true, recursive: true });
    if (!content) return;
    mkdirSync(dirname(path), { recursive: true });
    // A script that is run by its name must stay executable.
    writeFileSync(path, content, { mode: statSync(original, { throwIfNoEntry: false })?.mode });
  }

  private update(near: readonly string[]): void {
    const before = this.stamps;
    this.stamps = new Map();
    for (const folder of near) mkdirSync(this.pathOf(folder), { recursive: true });
    let bytes = 0;
    for (const { path, name, stats } of this.entries(near)) {
      if (this.stamps.size >= MOST_ENTRIES) break;
      if (
        name === '.git' ||
        path === this.scratch ||
        this.stamps.has(path) ||
        bytes + stats.size > MOST_BYTES
      )
        continue;
      const stamp = stats.isFile() ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
      this.stamps.set(path, stamp);
      bytes += stats.size;
      if (before.get(path) === stamp) continue;
      const copy = this.pathOf(path);
      if (stats.isFile()) {
        // With its times, so that `make` and the like do not build again.
        if (this.copy(path)) utimesSync(copy, stats.atime, stats.mtime);
      } else if (stats.isDirectory() && !existsSync(copy)) {
        if (PACKAGES.has(name)) link(path, copy);
        else mkdirSync(copy, { recursive: true });
      }
    }
    for (const [path, stamp] of before)
      if (stamp && !this.stamps.has(path)) rmSync(this.pathOf(path), { force: true });
  }

  /** What people wrote comes first, and then what tools made, in case the command runs that. */
  private *entries(near: readonly string[]): Generator<TreeEntry> {
    const later: string[] = [];
    const mayEnter = ({ path, name }: TreeEntry): boolean =>
      name !== '.git' && !PACKAGES.has(name) && path !== this.scratch;
    yield* walk([...near, ...near.flatMap((folder) => upTo(this.top, folder))], (folder) => {
      if (mayEnter(folder) && !isHandmade(folder) && !folder.name.startsWith('.')) later.push(folder.path);
      return mayEnter(folder) && isHandmade(folder);
    });
    yield* walk(later, mayEnter);
  }

  private copy(original: string): boolean {
    try {
      rmSync(this.pathOf(original), { force: true, recursive: true });
      copyFileSync(original, this.pathOf(original), constants.COPYFILE_FICLONE);
      return true;
    } catch (error) {
      if (hasCode(error, 'EACCES', 'EPERM', 'EBUSY', 'ENOENT')) return false;
      throw error;
    }
  }
}

/** Where the system has no such link, the folder is left out, and most programs do not miss it. */
function link(folder: string, path: string): void {
  try {
    symlinkSync(folder, path, 'junction');
  } catch (error) {
    if (!hasCode(error, 'ENOTSUP', 'EPERM')) throw error;
  }
}
