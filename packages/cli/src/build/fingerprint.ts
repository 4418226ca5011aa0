import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';

/** Builds are judged by content. File times miss a quick second save, and a file moved into place. */
export function fingerprint(content: Uint8Array | string): string {
  return `${content.length}:${crc32(content)}`;
}

/** A file that is absent has a fingerprint too, since its appearing can change what an import means. */
export function fingerprintFile(path: string): string {
  try {
    return fingerprint(readFileSync(path));
  } catch {
    return 'absent';
  }
}
