import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createPathsMatcher, parseTsconfig } from 'get-tsconfig';
import { ancestors } from '../../base/ancestors.js';
import type { SourceLog } from './source-log.js';

/** What the `paths` of the tsconfig.json files above a folder make of an import. No other option there counts. */
export function aliasesOf(specifier: string, from: string, sources: SourceLog): string[] {
  return ancestors(from).flatMap((folder) => {
    const path = join(folder, 'tsconfig.json');
    const cache = new Map<string, string>();
    sources.note(path);
    try {
      return (
        (existsSync(path) && createPathsMatcher({ path, config: parseTsconfig(path, cache) })?.(specifier)) ||
        []
      );
    } catch {
      // A day runs with no install, when a base that its tsconfig extends may be missing.
      return [];
    } finally {
      // The cache's keys name the files that were read, and so the bases.
      for (const key of cache.keys()) sources.note(/^readFileSync:(.*):utf8$/.exec(key)?.[1] ?? path);
    }
  });
}
