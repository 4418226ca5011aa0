// Bundled code must still find the files beside its source, such as a package's WebAssembly. A bundle holds no
// absolute path, so it names each file by its place relative to the bundle, and the solver supplies the rest.
import { basename, dirname, extname, relative } from 'node:path';
import { transform, type Loader, type OnLoadResult, type TsconfigRaw } from 'esbuild';
import { fileKey, FILES } from '../../child/protocol.js';
import { isSloppyScript, wrapSloppyScript } from './sloppy-script.js';

/** Fixed here, so that a plugin means the same in every workspace, with or without a tsconfig. */
export const TSCONFIG: TsconfigRaw = {
  compilerOptions: { strict: true, experimentalDecorators: true, useDefineForClassFields: true },
};

const ASKS_ITS_PLACE = /__dirname|__filename|import\.meta|require\.resolve/;

/** A script as the bundle must hold it. */
export async function withOwnPlace(code: string, path: string, bundle: string): Promise<OnLoadResult> {
  const self = `${FILES}.${fileKey(relative(dirname(bundle), path))}`;
  if (isSloppyScript(code, path)) return { contents: wrapSloppyScript(code, self), loader: 'js' };
  if (!ASKS_ITS_PLACE.test(code)) return { contents: code, loader: 'default' };

  // Each file needs definitions of its own. esbuild follows the inline map, so lines and columns stay right.
  const transformed = await transform(code, {
    loader: extname(path).replace(/^\.[cm]?/, '') as Loader,
    sourcefile: basename(path),
    sourcemap: 'inline',
    tsconfigRaw: TSCONFIG,
    define: {
      'import.meta': self,
      __dirname: `${self}.dirname`,
      __filename: `${self}.filename`,
      'require.resolve': `${self}.require.resolve`,
    },
  }).catch(() => undefined);
  // The build itself reports a syntax error, with the file's path.
  return transformed ? { contents: transformed.code, loader: 'js' } : { contents: code, loader: 'default' };
}
