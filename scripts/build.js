// Builds dist/: the CLI, the solver process, and the kit of packages that `aoc init` copies into a workspace.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { crc32 } from 'node:zlib';
import { build } from 'esbuild';
import { buildKit } from './kit.js';
import { librariesOfPlugins, noticesFor } from './notices.js';

process.chdir(dirname(import.meta.dirname));
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const sources = [
  'package.json',
  'scripts/build.js',
  'scripts/declarations.js',
  'scripts/kit.js',
  'scripts/notices.js',
  ...readdirSync('packages/testing/jest').map((name) => `packages/testing/jest/${name}`),
  ...readdirSync('packages').flatMap((name) =>
    readdirSync(`packages/${name}/src`, { recursive: true })
      .filter((path) => /\.(ts|py)$/.test(path) && !path.endsWith('.test.ts'))
      .map((path) => `packages/${name}/src/${path}`),
  ),
].map((path) => [path, statSync(path).mtimeMs, crc32(readFileSync(path))]);

/** Libraries that few commands need, by the package that depends on each. Each gets a bundle of its own. */
const ON_DEMAND = {
  'cross-spawn': 'cli',
  'get-tsconfig': 'cli',
  gifenc: 'cli',
  'jsonc-parser': 'cli',
  parse5: 'site',
  'proper-lockfile': 'cli',
  'string-width': 'cli',
  'tree-kill': 'cli',
  undici: 'site',
  'write-file-atomic': 'cli',
};

const onDemand = {
  name: 'on-demand',
  setup({ onResolve }) {
    onResolve({ filter: new RegExp(`^(${Object.keys(ON_DEMAND).join('|')})$`) }, ({ path, importer }) =>
      // yargs imports string-width at every start, so it gets the stand-in that loads it only for wide text.
      path === 'string-width' && importer.includes('node_modules')
        ? { path: resolve('packages/cli/src/base/text/width.ts') }
        : { path: `./${path}.cjs`, external: true },
    );
  },
};

const files = new Map();
const bundled = [];

/** Gives the paths of what went into the bundle. */
async function bundle(options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: process.cwd(),
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20.19',
    mainFields: ['module', 'main'],
    supported: { 'dynamic-import': false },
    write: false,
    metafile: true,
    ...options,
  });
  for (const file of outputFiles) files.set(relative('.', file.path).replaceAll(sep, '/'), file.text);
  const inputs = Object.keys(metafile.inputs);
  bundled.push(...inputs);
  return inputs;
}

function bundleTool(name, entry, banner = '') {
  const id = crc32(JSON.stringify(sources.map(([, , checksum]) => checksum))).toString(16);
  return bundle({
    outfile: `dist/${name}.cjs`,
    entryPoints: [`packages/cli/src/${entry}.ts`],
    define: { TOOL_VERSION: `"${version}"`, TOOL_BUILD: `"${id}"`, 'import.meta.url': 'bundleUrl' },
    banner: { js: `'use strict';var bundleUrl=require('node:url').pathToFileURL(__filename).href;${banner}` },
    plugins: [onDemand],
    external: ['esbuild'],
    sourcemap: 'external',
    sourcesContent: false,
    minifyWhitespace: true,
    minifySyntax: true,
    // A day can see the names of the solver's classes.
    minifyIdentifiers: name !== 'solver',
  });
}

function bundleLibrary([name, user]) {
  const stdin = { contents: `module.exports = require('${name}');`, resolveDir: `packages/${user}` };
  return bundle({ outfile: `dist/${name}.cjs`, stdin, minifyWhitespace: true });
}

/** The solver keeps its own hold on these, so that it can still reply after a solution has replaced one. */
const SOLVER_GLOBALS = 'var{process,Buffer,URL,setImmediate}=globalThis;';

try {
  await Promise.all([
    bundleTool('launch-cli', 'launch'),
    bundleTool('launch-solver', 'child/launch'),
    bundleTool('cli', 'main'),
    bundleTool('solver', 'child/main', SOLVER_GLOBALS),
    bundleTool('aocrunner', 'child/aocrunner/build'),
    bundleTool('unbuffered', 'child/unbuffered'),
    bundleTool('trace/node', 'child/trace/node'),
    bundle({
      outfile: 'dist/aocrunner-stand-in.mjs',
      entryPoints: ['packages/cli/src/child/aocrunner/stand-in.ts'],
      format: 'esm',
    }),
    ...['node', 'cpp-caller', 'haskell-caller', 'dotnet-build', 'go-build', 'rust-build'].map((name) =>
      bundle({
        outfile: `dist/call/${name}.mjs`,
        entryPoints: [`packages/cli/src/child/call/${name}.ts`],
        format: 'esm',
        supported: {},
      }),
    ),
    ...Object.entries(ON_DEMAND).map(bundleLibrary),
    buildKit(files, bundle, version),
  ]);
} catch (error) {
  // esbuild has printed its own errors.
  if (!error.errors) throw error;
  process.exit(1);
}
const tracers = ['sitecustomize.py', 'adventkit_written.py'].map((name) => `trace/${name}`);
// The callers that are written in other languages are copied as they are.
const callers = readdirSync('packages/cli/src/child/call')
  .filter((name) => !name.endsWith('.ts'))
  .map((name) => `call/${name}`);
for (const name of [...tracers, ...callers])
  files.set(`dist/${name}`, readFileSync(`packages/cli/src/child/${name}`, 'utf8'));
files.set('dist/LICENSES.txt', noticesFor([...bundled, ...librariesOfPlugins()]));

const at = (name) => `dist/${name}.cjs`;
// esbuild leaves the characters of a regular expression as they are, and only ASCII is read without decoding.
for (const path of [at('cli'), at('solver')]) {
  const escape = (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  files.set(path, files.get(path).replace(/[\x80-\uffff]/g, escape));
}
const hash = createHash('sha256')
  .update(files.get(at('cli')))
  .update(files.get(at('solver')))
  .digest('hex');
for (const path of [at('launch-cli'), at('launch-solver')]) {
  files.set(path, files.get(path).replace('CONTENT_HASH', hash.slice(0, 16)));
}

// Each file appears whole, and the list of sources last, so two commands may build at once.
files.set('dist/sources.json', JSON.stringify(sources));
for (const [path, text] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}
// What is left of an earlier build: code caches, and the library's files under their old names.
for (const entry of readdirSync('dist', { recursive: true, withFileTypes: true })) {
  const path = `${entry.parentPath}/${entry.name}`.replaceAll(sep, '/');
  const isCurrent = entry.isFile()
    ? files.has(path) || /\.\d+$/.test(path)
    : [...files.keys()].some((file) => file.startsWith(`${path}/`));
  if (!isCurrent) rmSync(path, { recursive: true, force: true });
}
