import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';

/**
 * Fingerprints of all that a build depends on, as it was when the build read it. A key is a file's path, for its
 * content, or a stem and `*`, for what an import of that stem can find.
 */
export type Sources = ReadonlyMap<string, string>;

const IMPORTABLE = /\.([cm]?[jt]sx?|json|css|node)$/;

/** Builds are judged by content. File times miss a quick second save, and a file moved into place. */
export function fingerprint(content: Uint8Array | string): string {
  return `${content.length}:${crc32(content)}`;
}

/** What is absent has a fingerprint too, since its appearing can change what an import means. */
export function fingerprintOf(key: string): string {
  try {
    if (isLookup(key)) return fingerprintLookup(key.slice(0, -1));
    return existsSync(key) ? fingerprint(readFileSync(key)) : 'absent';
  } catch {
    return 'absent';
  }
}

export function isFresh(sources: Sources): boolean {
  return [...sources].every(([key, print]) => fingerprintOf(key) === print);
}

export function lookupOf(path: string): string {
  return `${path.replace(IMPORTABLE, '')}*`;
}

export function isLookup(key: string): boolean {
  return key.endsWith('*');
}

/** The files and folders of this stem, and where their links lead. */
function fingerprintLookup(stem: string): string {
  const [folder, wanted] = [dirname(stem), basename(stem).toLowerCase()];
  const found = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.replace(IMPORTABLE, '').toLowerCase() === wanted)
    .map((name) => join(folder, name))
    .filter((path) => existsSync(path));
  return found.length === 0
    ? 'absent'
    : fingerprint(found.map((path) => realpathSync.native(path)).join('\0'));
}
