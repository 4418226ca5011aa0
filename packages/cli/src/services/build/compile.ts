import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { decodeText, readJson } from '@adventkit/core/host';
import { build, type BuildFailure, type Message, type Plugin } from 'esbuild';
import { displayPath } from '../../base/display-path.js';
import { excerpt } from '../../base/text/excerpt.js';
import { KIT_FOLDER } from '../../base/tool.js';
import type { Bundle } from '../../child/protocol.js';
import { BuildError } from './build-error.js';
import { kitFor, NOT_A_CHUNK, resolveKit } from './kit.js';
import { askedOfCore, withRightPlace } from './misplaced-import.js';
import { TSCONFIG, withOwnPlace } from './own-place.js';
import { SourceLog } from './source-log.js';
import { workingEntry } from './working-entry.js';

export interface Compiled extends Omit<Bundle, 'path'> {
  readonly map: string;
  readonly sources: SourceLog;
  /** Where its libraries came from. */
  readonly kit: string;
}

const SHOWN_ERRORS = 3;
const SCRIPT = /\.[cm]?[jt]sx?$/;

/**
 * Bundles a plugin as CommonJS with core left out, so that it shares the solver's classes and container.
 *
 * @param isWorking The bundle exports the day's working and mistakes, and not the day.
 */
export async function compile(folder: string, outfile: string, isWorking = false): Promise<Compiled> {
  const sources = new SourceLog();
  const failed = (detail: string): BuildError =>
    new BuildError(`${displayPath(folder)} does not compile\n${detail}`, sources);
  sources.noteModule(join(folder, 'src', 'index'));
  const entry = ['index.ts', 'index.js'].map((name) => join(folder, 'src', name)).find(existsSync);
  if (!entry) throw failed('It has no src/index.ts or src/index.js. Put the day there');

  const kit = kitFor(folder, sources);
  const workerFiles = new Set<string>();
  const bundle = async (path: string, isLenient = false): Promise<{ code: string; map: string }> => {
    const { outputFiles } = await build({
      ...(isWorking && path === entry ? { stdin: workingEntry(folder, sources) } : { entryPoints: [path] }),
      outfile,
      absWorkingDir: folder,
      bundle: true,
      write: false,
      logLevel: 'silent',
      platform: 'node',
      format: 'cjs',
      target: 'node20.19',
      sourcemap: 'external',
      sourcesContent: false,
      supported: { 'dynamic-import': false },
      tsconfigRaw: TSCONFIG,
      plugins: [
        resolveKit(kit, sources),
        resolveImports(kit, sources),
        ...(isLenient ? [pastManifests] : []),
        loadSources(outfile, sources, workerFiles),
      ],
    });
    const text = (ending: string): string => outputFiles.find((file) => file.path.endsWith(ending))!.text;
    return { code: text('.cjs'), map: text('.cjs.map') };
  };

  try {
    const main = await bundle(entry).catch((error: Partial<BuildFailure>) => {
      const places = error.errors?.map(({ location }) => resolve(folder, location?.file ?? ''));
      if (places?.every((path) => basename(path) === 'package.json' && readJson(path)))
        return bundle(entry, true);
      throw error as Error;
    });
    const misplaced = askedOfCore(main.code);
    if (misplaced) throw failed(misplaced);
    const workers: Record<string, { code: string; map: string }> = {};
    for (const path of workerFiles) workers[relative(dirname(outfile), path)] = await bundle(path);
    return { ...main, workers, sources, kit };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    throw failed(
      errors
        .slice(0, SHOWN_ERRORS)
        .map((message) => describe(withRightPlace(message, folder, kit), folder))
        .join('\n'),
    );
  }
}

/** Notes where each import is looked for before it is, and follows tsconfig `paths`. */
function resolveImports(kit: string, sources: SourceLog): Plugin {
  return {
    name: 'imports',
    setup(builder) {
      builder.onResolve({ filter: NOT_A_CHUNK }, async ({ path, resolveDir, kind, pluginData }) => {
        if (resolveDir.startsWith(kit + sep) || pluginData) return undefined;
        sources.noteImport(path, resolveDir);
        const isOwnBareImport =
          !/^(\.|node:)/.test(path) && !isAbsolute(path) && !resolveDir.includes('node_modules');
        const aliases = isOwnBareImport
          ? (await import('./aliases.js')).aliasesOf(path, resolveDir, sources)
          : [];
        for (const alias of aliases) {
          sources.noteModule(alias);
          const found = await builder.resolve(alias, { resolveDir, kind, pluginData: true });
          if (found.errors.length === 0) return { path: found.path };
        }
        return undefined;
      });
    },
  };
}

/** esbuild reads each package.json on its way for itself, and only as UTF-8. Asked directly, it resolves all the same. */
const pastManifests: Plugin = {
  name: 'past-manifests',
  setup(builder) {
    builder.onResolve({ filter: /./ }, async ({ path, resolveDir, kind, pluginData }) => {
      if (pluginData) return undefined;
      const found = await builder.resolve(path, { resolveDir, kind, pluginData: true });
      return found.path ? { path: found.path, external: found.external } : found;
    });
  },
};

/** Reads each file for esbuild, so that the fingerprints are of exactly what was compiled. */
function loadSources(outfile: string, sources: SourceLog, workerFiles: Set<string>): Plugin {
  return {
    name: 'sources',
    setup(builder) {
      builder.onLoad({ filter: NOT_A_CHUNK, namespace: 'file' }, ({ path }) => {
        const bytes = readFileSync(path);
        // The tool's own kit changes only with the tool, which voids every build.
        if (path.startsWith(KIT_FOLDER + sep)) return { contents: bytes, loader: 'default' };
        sources.noteCompiled(path, bytes);
        if (!SCRIPT.test(path)) return { contents: bytes, loader: 'default' };
        const code = decodeText(bytes);
        for (const file of workersIn(code, path, sources)) workerFiles.add(file);
        return withOwnPlace(code, path, outfile);
      });
    },
  };
}

/** The scripts that a day's file may start as a `Worker`: those that it names, and itself. */
function workersIn(code: string, path: string, sources: SourceLog): string[] {
  if (!/\bnew (\w+\.)?Worker\(/.test(code) || path.includes('node_modules')) return [];
  const named = Array.from(code.matchAll(/[(,=]\s*["'`]([\w./-]+\.[cm]?[jt]s)["'`]/g), ([, name]) =>
    join(dirname(path), name!),
  );
  for (const file of named) sources.noteModule(file);
  const typed = named.map((file) => file.replace(/js$/, 'ts')).filter((file) => existsSync(file));
  return code.includes('isMainThread') ? [path, ...typed] : typed;
}

function describe({ text, location }: Message, folder: string): string {
  if (!location) return text;
  const column = [...Buffer.from(location.lineText).toString('utf8', 0, location.column)].length + 1;
  const place = `${displayPath(resolve(folder, location.file))}:${location.line}:${column}`;
  return `${place}  ${text}\n${excerpt(location.lineText, column)}`;
}
