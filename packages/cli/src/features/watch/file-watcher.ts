import { statSync, watch, type FSWatcher } from 'node:fs';
import { dirname } from 'node:path';
import { fingerprintOf, isLookup } from '../../services/build/fingerprint.js';

/** Long enough for an editor to finish a save of several steps. */
const SETTLE_MS = 8;
const POLL_MS = 250;

/**
 * Tells when any of some files changes, appears or goes. It watches folders, since many editors save by
 * replacing the file. Events only prompt a look at the files, and a slow poll covers what sends none:
 * a folder that is replaced or does not exist yet, a link, a network drive.
 */
export class FileWatcher {
  private readonly stamps = new Map<string, string>();
  private readonly folders = new Map<string, FSWatcher>();
  private readonly ignored = new Set<string>();
  private readonly poll = setInterval(() => this.lookSoon(), POLL_MS);
  private settling?: NodeJS.Timeout;

  constructor(private readonly onChange: () => void) {}

  /** Watches these files too, from their present state on. Adding one that is watched takes it as seen. */
  add(paths: Iterable<string>): void {
    for (const path of paths) {
      if (this.ignored.has(path)) continue;
      this.stamps.set(path, stampOf(path));
      // Far above a workspace, where imports are looked for in vain, other programs cause events all the time.
      if (this.stamps.get(path) !== 'absent' || dirname(path).startsWith(process.cwd()))
        this.watchFolder(dirname(path));
    }
  }

  /** For a file that the solution itself writes, which would otherwise rerun it for ever. */
  ignore(path: string): void {
    this.ignored.add(path);
    this.stamps.delete(path);
  }

  close(): void {
    clearInterval(this.poll);
    clearTimeout(this.settling);
    for (const watcher of this.folders.values()) watcher.close();
  }

  private watchFolder(folder: string): void {
    if (this.folders.has(folder)) return;
    try {
      const watcher = watch(folder, () => this.lookSoon());
      this.folders.set(
        folder,
        watcher.on('error', () => this.folders.delete(folder)),
      );
    } catch {
      // The poll covers it.
    }
  }

  private lookSoon(): void {
    this.settling ??= setTimeout(() => {
      this.settling = undefined;
      if ([...this.stamps].every(([path, stamp]) => stampOf(path) === stamp)) return;
      this.add([...this.stamps.keys()]);
      this.onChange();
    }, SETTLE_MS);
  }
}

function stampOf(path: string): string {
  if (isLookup(path)) return fingerprintOf(path);
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch {
    return 'absent';
  }
}
