import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type BuildFailure, type Message, type Plugin } from 'esbuild';
import { excerpt } from '../render/excerpt.js';
import { KIT_FOLDER } from '../tool.js';
import { displayPath } from '../workspace.js';
import { BuildError } from './build-error.js';
import { SourceLog } from './source-log.js';

const SHOWN_ERRORS = 3;

/** Bundles a plugin as CommonJS with core left out, so that it shares the solver's classes and container. */
export async function compile(
  folder: string,
  outfile: string,
): Promise<{ code: string; sources: SourceLog }> {
  const entry = join(folder, 'src', 'index.ts');
  const sources = new SourceLog();
  sources.note(entry);
  const failed = (detail: string): BuildError =>
    new BuildError(`${displayPath(folder)} does not compile\n${detail}`, sources);
  if (!existsSync(entry)) throw failed('It has no src/index.ts. Put the day’s class there');

  try {
    const { outputFiles } = await build({
      entryPoints: [entry],
      outfile,
      absWorkingDir: folder,
      bundle: true,
      write: false,
      logLevel: 'silent',
      platform: 'node',
      format: 'cjs',
      target: 'node20.19',
      sourcemap: 'inline',
      supported: { 'dynamic-import': false },
      // Fixed here, so that a plugin means the same in every workspace, with or without a tsconfig.
      tsconfigRaw: {
        compilerOptions: { strict: true, experimentalDecorators: true, useDefineForClassFields: true },
      },
      define: { 'import.meta': '__file', __dirname: '__file.dirname', __filename: '__file.filename' },
      nodePaths: [KIT_FOLDER],
      plugins: [resolveKit(folder), loadSources(sources)],
    });
    return { code: outputFiles[0]!.text, sources };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    for (const { text, location } of errors) {
      const missing = /^Could not resolve "(.*)"/.exec(text)?.[1];
      if (missing && location) sources.noteUnresolved(missing, dirname(resolve(folder, location.file)));
    }
    throw failed(
      errors
        .slice(0, SHOWN_ERRORS)
        .map((message) => describe(message, folder))
        .join('\n'),
    );
  }
}

/** Core comes from the solver. In the repository, the libraries come from their sources, installed or not. */
function resolveKit(folder: string): Plugin {
  return {
    name: 'kit',
    setup(builder) {
      builder.onResolve({ filter: /^@adventkit\/(lib\/)?[\w-]+$/ }, ({ path }) => {
        if (path === '@adventkit/core') return { path, external: true };
        const [, name, subject = ''] = path.split('/');
        const source = join(folder, '..', '..', 'packages', name!, 'src', subject, 'index.ts');
        return existsSync(source) ? { path: source } : undefined;
      });
    },
  };
}

/** Reads each file for esbuild, so that the fingerprints are of exactly what was compiled. */
function loadSources(sources: SourceLog): Plugin {
  return {
    name: 'sources',
    setup(builder) {
      builder.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => {
        const bytes = readFileSync(path);
        sources.noteCompiled(path, bytes);
        return { contents: /\.[cm]?[jt]s$/.test(path) ? withOwnPath(bytes, path) : bytes, loader: 'default' };
      });
    },
  };
}

/** Bundled code must still find the files beside its source, such as a package's WebAssembly. */
function withOwnPath(bytes: Buffer, path: string): Buffer | string {
  const code = bytes.toString();
  if (!/__dirname|__filename|import\.meta/.test(code)) return bytes;
  const file = { url: pathToFileURL(path).href, dirname: dirname(path), filename: path };
  return `var __file = ${JSON.stringify(file)};${code.replace(/^#!/, '//')}`;
}

function describe({ text, location }: Message, folder: string): string {
  if (!location) return text;
  const column = [...Buffer.from(location.lineText).toString('utf8', 0, location.column)].length + 1;
  const place = `${displayPath(resolve(folder, location.file))}:${location.line}:${column}`;
  return `${place}  ${text}\n${excerpt(location.lineText, column)}`;
}
