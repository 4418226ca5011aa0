import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { hasCode, type Plugin } from '@adventkit/core/host';
import { BUILD_ID, isCheckout, TOOL_ROOT } from '../tool.js';
import { fingerprint, fingerprintFile } from './fingerprint.js';

/** Fingerprints by path: the files that a build depends on, as they were when it read them. */
export type Sources = ReadonlyMap<string, string>;

export interface Build {
  readonly path: string;
  readonly code: string;
  readonly sources: Sources;
}

/** The last line of a bundle. Being in the same file, it can never describe another build. */
interface Trailer {
  readonly identity: string;
  readonly sources: [path: string, fingerprint: string][];
}

const TRAILER_MARK = '\n// adventkit build ';

/** Gives each plugin's current build, from its dist/ if that is fresh. */
export class Builder {
  /** An installed copy has the shipped days' builds, but not the libraries that they were built from. */
  private readonly trustsShipped = !isCheckout(TOOL_ROOT);

  async build(plugin: Plugin): Promise<Build> {
    const path = join(plugin.folder, 'dist', 'index.cjs');
    const isPrebuilt = this.trustsShipped && dirname(dirname(plugin.folder)) === TOOL_ROOT;
    if (isPrebuilt) return { path, code: readFileSync(path, 'utf8'), sources: new Map() };
    return readFresh(path) ?? (await rebuild(plugin.folder, path));
  }
}

export function isFresh(sources: Sources): boolean {
  return [...sources].every(([path, print]) => fingerprintFile(path) === print);
}

function readFresh(path: string): Build | undefined {
  try {
    const text = readFileSync(path, 'utf8');
    const end = text.lastIndexOf(TRAILER_MARK);
    const code = text.slice(0, end);
    const trailer = JSON.parse(text.slice(end + TRAILER_MARK.length)) as Trailer;
    const sources = new Map(trailer.sources.map(([source, print]) => [resolve(path, source), print]));
    return trailer.identity === identityOf(path, code) && isFresh(sources)
      ? { path, code, sources }
      : undefined;
  } catch {
    return undefined;
  }
}

async function rebuild(folder: string, path: string): Promise<Build> {
  const [{ compile }, { default: writeAtomically }] = await Promise.all([
    import('./compile.js'),
    import('write-file-atomic'),
  ]);
  const { code, sources } = await compile(folder, path);
  const trailer: Trailer = {
    identity: identityOf(path, code),
    sources: [...sources].map(([source, print]) => [relative(path, source), print]),
  };
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically.sync(path, `${code}${TRAILER_MARK}${JSON.stringify(trailer)}\n`, { fsync: false });
  } catch (error) {
    // The solver gets the code itself, so a read-only plugin still runs.
    if (!hasCode(error, 'EACCES', 'EPERM', 'EROFS')) throw error;
  }
  return { path, code, sources };
}

/** A build is void if the tool has changed, the folder has moved, or the code has been touched. */
function identityOf(path: string, code: string): string {
  return `${BUILD_ID} ${fingerprint(path)} ${fingerprint(code)}`;
}
