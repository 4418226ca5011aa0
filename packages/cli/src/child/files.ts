import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { requireFromNode } from './node-modules.js';
import { pathOfKey, type Bundle } from './protocol.js';

/** What each bundled file knows of itself, by `fileKey`: its `import.meta`, and a little more. */
export function filesOf(bundle: Bundle): object {
  const known = new Map<string, object>();
  const get = (_: object, key: string): object => {
    if (!known.has(key)) known.set(key, fileAt(resolve(dirname(bundle.path), pathOfKey(key)), bundle));
    return known.get(key)!;
  };
  return new Proxy({}, { get });
}

function fileAt(filename: string, bundle: Bundle): object {
  const { createRequire, isBuiltin } = process.getBuiltinModule('node:module');
  const url = pathToFileURL(filename).href;
  const find = (id: string, options?: { paths?: string[] }): string =>
    createRequire(filename).resolve(id, options);
  return {
    url,
    filename,
    dirname: dirname(filename),
    /** A day's file is imported, and so never the program. */
    main: false,
    require: Object.assign((id: string) => requireFromNode(id, filename, bundle), { resolve: find }),
    resolve(id: string): string {
      if (/^\.{0,2}\//.test(id) || URL.canParse(id)) return new URL(id, url).href;
      return isBuiltin(id) ? `node:${id}` : pathToFileURL(find(id)).href;
    },
    run(code: string, module: { exports: object }, require: object): void {
      const names = ['module', 'exports', 'require', '__filename', '__dirname'];
      const scope = [
        module,
        module.exports,
        Object.assign(require, { resolve: find }),
        filename,
        dirname(filename),
      ];
      compileFunction(code, names, { filename }).apply(module.exports, scope);
    },
  };
}
