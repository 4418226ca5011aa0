// Builds dist/: the CLI, the solver process, and the kit of packages that `aoc init` copies into a workspace.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { crc32 } from 'node:zlib';
import { build } from 'esbuild';
import { declarationsOf, KIT } from './declarations.js';

process.chdir(dirname(import.meta.dirname));
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const sources = [
  'package.json',
  'scripts/build.js',
  'scripts/declarations.js',
  ...readdirSync('packages').flatMap((name) =>
    readdirSync(`packages/${name}/src`, { recursive: true })
      .filter((path) => path.endsWith('.ts') && !path.endsWith('.test.ts'))
      .map((path) => `packages/${name}/src/${path}`),
  ),
].map((path) => [path, statSync(path).mtimeMs, crc32(readFileSync(path))]);

/** yargs measures text at every start, and loading string-width for that takes longer than solving a day. */
const lazyStringWidth = {
  name: 'lazy-string-width',
  setup({ onResolve }) {
    onResolve({ filter: /^string-width$/ }, ({ importer }) =>
      importer.includes('node_modules')
        ? { path: `${process.cwd()}/packages/cli/src/render/width.ts` }
        : undefined,
    );
  },
};

const files = new Map();

async function bundle(outfile, options) {
  const { outputFiles } = await build({
    outfile,
    absWorkingDir: process.cwd(),
    bundle: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20.19',
    mainFields: ['module', 'main'],
    supported: { 'dynamic-import': false },
    write: false,
    ...options,
  });
  for (const file of outputFiles) files.set(relative('.', file.path), file.text);
}

function bundleTool(name, entry) {
  const id = crc32(JSON.stringify(sources.map(([, , checksum]) => checksum))).toString(16);
  return bundle(`dist/${name}.cjs`, {
    entryPoints: [`packages/cli/src/${entry}.ts`],
    define: { TOOL_VERSION: `"${version}"`, TOOL_BUILD: `"${id}"`, 'import.meta.url': 'bundleUrl' },
    banner: { js: `'use strict';var bundleUrl=require('node:url').pathToFileURL(__filename).href;` },
    plugins: [lazyStringWidth],
    external: ['esbuild'],
    sourcemap: 'external',
    sourcesContent: false,
    minifyWhitespace: true,
    minifySyntax: true,
  });
}

async function bundleKit(name) {
  const folder = `dist/kit/@adventkit/${name}`;
  const exports = { '.': { types: './index.d.ts', default: './index.js' } };
  if (name === 'core') {
    // One bundle behind both entries, so that the test helper and a day see the same classes.
    const contents = `export * as api from './index.js'; export * as host from './host.js';`;
    await bundle(`${folder}/bundle.js`, { stdin: { contents, resolveDir: 'packages/core/src' } });
    files.set(`${folder}/host.js`, `module.exports = require('./bundle.js').host;\n`);
    // Named one by one, so that an ES module can import them.
    const names = readFileSync('packages/core/src/index.ts', 'utf8').matchAll(/^export \{(.*)\}/gm);
    const values = [...names]
      .flatMap(([, list]) => list.split(','))
      .filter((item) => !item.includes('type '));
    const lines = values.map((value) => `exports.${value.trim()} = api.${value.trim()};\n`);
    files.set(`${folder}/index.js`, `const { api } = require('./bundle.js');\n${lines.join('')}`);
    exports['./host'] = './host.js';
  } else {
    await bundle(`${folder}/index.js`, {
      entryPoints: [`packages/${name}/src/index.ts`],
      external: ['@adventkit/core', '@adventkit/core/host'],
    });
  }
  const manifest = {
    name: `@adventkit/${name}`,
    version,
    private: true,
    license: 'MIT',
    type: 'commonjs',
    exports,
  };
  files.set(`${folder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
}

try {
  await Promise.all([
    bundleTool('launch', 'launch'),
    bundleTool('cli', 'main'),
    bundleTool('solver', 'solver/child/main'),
    ...KIT.map(bundleKit),
  ]);
} catch (error) {
  // esbuild has printed its own errors.
  if (!error.errors) throw error;
  process.exit(1);
}
for (const [path, text] of declarationsOf(KIT)) files.set(`dist/kit/@adventkit/${path}`, text);

// V8 would accept a code cache for any source of the same length, so the cache is named after the content.
const stamp = createHash('sha256')
  .update(files.get(relative('.', 'dist/cli.cjs')))
  .digest('hex')
  .slice(0, 16);
const launch = relative('.', 'dist/launch.cjs');
files.set(launch, files.get(launch).replace('CLI_CONTENT_HASH', stamp));

// Each file appears whole, and the list of sources last, so two commands may build at once.
files.set('dist/sources.json', JSON.stringify(sources));
for (const [path, text] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}
for (const name of readdirSync('dist')) if (name.endsWith('.cache')) rmSync(`dist/${name}`, { force: true });
