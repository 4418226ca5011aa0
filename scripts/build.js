// Builds dist/: the CLI, the solver process, and the kit of packages that `aoc init` copies into a workspace.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import { build } from 'esbuild';
import { declarationsOf, KIT } from './declarations.js';
import { librariesOfPlugins, noticesFor } from './notices.js';

process.chdir(dirname(import.meta.dirname));
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const sources = [
  'package.json',
  'scripts/build.js',
  'scripts/declarations.js',
  'scripts/notices.js',
  ...readdirSync('packages').flatMap((name) =>
    readdirSync(`packages/${name}/src`, { recursive: true })
      .filter((path) => path.endsWith('.ts') && !path.endsWith('.test.ts'))
      .map((path) => `packages/${name}/src/${path}`),
  ),
].map((path) => [path, statSync(path).mtimeMs, crc32(readFileSync(path))]);

/** Libraries that few commands need, by the package that depends on each. Each gets a bundle of its own. */
const ON_DEMAND = {
  parse5: 'site',
  'proper-lockfile': 'cli',
  'string-width': 'cli',
  'write-file-atomic': 'cli',
};

const onDemand = {
  name: 'on-demand',
  setup({ onResolve }) {
    onResolve({ filter: new RegExp(`^(${Object.keys(ON_DEMAND).join('|')})$`) }, ({ path, importer }) =>
      // yargs imports string-width at every start, so it gets the stand-in that loads it only for wide text.
      path === 'string-width' && importer.includes('node_modules')
        ? { path: resolve('packages/cli/src/render/width.ts') }
        : { path: `./${path}.cjs`, external: true },
    );
  },
};

const files = new Map();
const bundled = [];

/** Gives the paths of what went into the bundle. */
async function bundle(outfile, options) {
  const { outputFiles, metafile } = await build({
    outfile,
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
  for (const file of outputFiles) files.set(relative('.', file.path), file.text);
  const inputs = Object.keys(metafile.inputs);
  bundled.push(...inputs);
  return inputs;
}

function bundleTool(name, entry) {
  const id = crc32(JSON.stringify(sources.map(([, , checksum]) => checksum))).toString(16);
  return bundle(`dist/${name}.cjs`, {
    entryPoints: [`packages/cli/src/${entry}.ts`],
    define: { TOOL_VERSION: `"${version}"`, TOOL_BUILD: `"${id}"`, 'import.meta.url': 'bundleUrl' },
    banner: { js: `'use strict';var bundleUrl=require('node:url').pathToFileURL(__filename).href;` },
    plugins: [onDemand],
    external: ['esbuild'],
    sourcemap: 'external',
    sourcesContent: false,
    minifyWhitespace: true,
    minifySyntax: true,
  });
}

function bundleLibrary([name, user]) {
  const stdin = { contents: `module.exports = require('${name}');`, resolveDir: `packages/${user}` };
  return bundle(`dist/${name}.cjs`, { stdin, minifyWhitespace: true });
}

async function bundleKit(name) {
  const folder = `dist/kit/@adventkit/${name}`;
  const exports = { '.': { types: './index.d.ts', default: './index.js' } };
  if (name === 'core') {
    // One bundle behind both entries, so that the test helper and a day see the same classes.
    const contents = `export * as api from './index.js'; export * as host from './host.js';`;
    const inputs = await bundle(`${folder}/bundle.js`, {
      stdin: { contents, resolveDir: 'packages/core/src' },
    });
    files.set(`${folder}/LICENSES.txt`, noticesFor(inputs));
    files.set(`${folder}/host.js`, `module.exports = require('./bundle.js').host;\n`);
    // Named one by one, so that an ES module can import them.
    const probe = {
      entryPoints: ['packages/core/src/index.ts'],
      format: 'esm',
      metafile: true,
      write: false,
    };
    const { metafile } = await build({ ...probe, absWorkingDir: process.cwd() });
    const lines = Object.values(metafile.outputs)[0].exports.map(
      (value) => `exports.${value} = api.${value};\n`,
    );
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
    bundleTool('launch-solver', 'solver/child/launch'),
    bundleTool('cli', 'main'),
    bundleTool('solver', 'solver/child/main'),
    ...Object.entries(ON_DEMAND).map(bundleLibrary),
    ...KIT.map(bundleKit),
  ]);
} catch (error) {
  // esbuild has printed its own errors.
  if (!error.errors) throw error;
  process.exit(1);
}
files.set('dist/LICENSES.txt', noticesFor([...bundled, ...librariesOfPlugins()]));
for (const [path, text] of declarationsOf(KIT)) files.set(`dist/kit/@adventkit/${path}`, text);

const at = (name) => relative('.', `dist/${name}.cjs`);
const hash = createHash('sha256')
  .update(files.get(at('cli')))
  .update(files.get(at('solver')))
  .digest('hex');
for (const path of [at('launch'), at('launch-solver')]) {
  files.set(path, files.get(path).replace('CONTENT_HASH', hash.slice(0, 16)));
}

// Each file appears whole, and the list of sources last, so two commands may build at once.
files.set('dist/sources.json', JSON.stringify(sources));
for (const [path, text] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}
for (const name of readdirSync('dist')) if (name.endsWith('.cache')) rmSync(`dist/${name}`, { force: true });
