import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/**
 * Loads one of the tool's bundles through V8's code cache, which spares each start its compilation.
 * A cache holds what has been compiled so far, so call `saveCache` after the work that should be fast.
 */
export function loadBundle<Exports>(name: string): { exports: Exports; saveCache: () => void } {
  const path = join(__dirname, `${name}.cjs`);
  // V8 would accept a cache for any source of the same length, so the build puts a hash in its name.
  // A cache also keeps the path that it was made at, which stack traces would show.
  const place = [...__dirname].reduce((hash, mark) => (hash * 31 + mark.charCodeAt(0)) >>> 0, 0).toString(16);
  const cachePath = join(__dirname, `${name}-CONTENT_HASH-${place}-${process.version}.cache`);
  const cachedData = attempt(() => readFileSync(cachePath));
  const source = `(function(module,require,__dirname,__filename){\n${readFileSync(path, 'latin1')}\n})`;
  const script = new Script(source, { filename: path, lineOffset: -1, cachedData });

  const module = { exports: {} as Exports };
  (script.runInThisContext() as (...scope: unknown[]) => void)(module, require, __dirname, path);

  const { pid } = process;
  let isSaved = cachedData !== undefined && !script.cachedDataRejected;
  const saveCache = (): void => {
    if (isSaved) return;
    isSaved = true;
    const draft = `${cachePath}.${pid}.cache`;
    attempt(() => {
      writeFileSync(draft, script.createCachedData());
      renameSync(draft, cachePath);
    });
    attempt(() => rmSync(draft, { force: true }));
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
