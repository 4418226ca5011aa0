import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/**
 * Loads one of the tool's bundles through V8's code cache, which spares each start its compilation.
 * A cache holds what has been compiled so far, so call `saveCache` after the work that should be fast.
 */
export function loadBundle<Exports>(name: string): { exports: Exports; saveCache: () => void } {
  const path = join(__dirname, `${name}.cjs`);
  // V8 would accept a cache for any source of the same length, so the build puts a hash in its name.
  const cachePath = join(__dirname, `${name}-CONTENT_HASH-${process.version}.cache`);
  const cachedData = attempt(() => readFileSync(cachePath));
  const source = `(function(module,require,__dirname,__filename){${readFileSync(path, 'utf8')}\n})`;
  const script = new Script(source, { filename: path, cachedData });

  const module = { exports: {} as Exports };
  (script.runInThisContext() as (...scope: unknown[]) => void)(module, require, __dirname, path);

  let isSaved = cachedData !== undefined && !script.cachedDataRejected;
  const saveCache = (): void => {
    if (isSaved) return;
    isSaved = true;
    attempt(() => {
      writeFileSync(`${cachePath}.${process.pid}.cache`, script.createCachedData());
      renameSync(`${cachePath}.${process.pid}.cache`, cachePath);
    });
  };
  return { exports: module.exports, saveCache };
}

/** The cache only saves time, so a missing file or a read-only install is no error. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
