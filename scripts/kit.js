// Builds dist/kit: the packages that days import. `aoc` bundles days against it, and `aoc init` copies it.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { declarationsOf, entriesOf, KIT } from './declarations.js';
import { noticesFor } from './notices.js';

const OTHER_PACKAGES = ['@adventkit/core', '@adventkit/core/host', '@adventkit/lib', '@adventkit/lib/*'];

/** Runs the module that assembles the MD5 kernel, and keeps only its bytes, since the assembler is slow to load. */
const assembled = {
  name: 'assembled',
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]md5[\\/]binary\.ts$/ }, async ({ path }) => {
      const { outputFiles } = await build({ entryPoints: [path], bundle: true, format: 'esm', write: false });
      const { BINARY } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
      return { contents: `export const BINARY = new Uint8Array([${BINARY.join()}]);` };
    });
  },
};

/** Adds the kit to `files`, through `bundle`, which does the same and gives the paths of what went in. */
export async function buildKit(files, bundle, version) {
  const builders = { core: bundleCore, lib: bundleLibrary };
  for (const name of KIT) {
    const folder = `dist/kit/${name}`;
    const { inputs, ...fields } = await (builders[name] ?? bundlePackage)(folder, bundle, name, files);
    const exports = { '.': { types: './index.d.ts', default: './index.js' }, ...fields.exports };
    const manifest = {
      name: `@adventkit/${name}`,
      version,
      private: true,
      license: 'MIT',
      type: 'commonjs',
      ...fields,
      exports,
    };
    files.set(`${folder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
    files.set(`${folder}/LICENSES.txt`, noticesFor(inputs));
    for (const [path, text] of declarationsOf(name)) files.set(`dist/kit/${path}`, text);
  }
  for (const name of readdirSync('packages/testing/jest')) {
    files.set(`dist/kit/${name}`, readFileSync(`packages/testing/jest/${name}`, 'utf8'));
  }
  const content = [...files].filter(([path]) => path.startsWith('dist/kit/')).sort();
  files.set(
    'dist/kit/checksum',
    createHash('sha256').update(JSON.stringify(content)).digest('hex').slice(0, 16),
  );
}

/** The values that an index names. */
async function exportsOf(path) {
  const probe = { entryPoints: [path], format: 'esm', metafile: true, write: false };
  const { metafile } = await build({ ...probe, absWorkingDir: process.cwd() });
  return Object.values(metafile.outputs)[0].exports;
}

async function bundlePackage(folder, bundle, name) {
  const options = { entryPoints: [`packages/${name}/src/index.ts`], external: OTHER_PACKAGES };
  return { inputs: await bundle({ outfile: `${folder}/index.js`, ...options }) };
}

/** One bundle behind both entries, so that the test helper and a day see the same classes. */
async function bundleCore(folder, bundle, _name, files) {
  const contents = `export * as api from './index.js'; export * as host from './host.js';`;
  const inputs = await bundle({
    outfile: `${folder}/bundle.js`,
    stdin: { contents, resolveDir: 'packages/core/src' },
  });
  // Named one by one, so that an ES module can import them.
  const names = await exportsOf('packages/core/src/index.ts');
  const lines = names.map((value) => `exports.${value} = api.${value};\n`);
  files.set(`${folder}/index.js`, `const { api } = require('./bundle.js');\n${lines.join('')}`);
  files.set(`${folder}/host.js`, `module.exports = require('./bundle.js').host;\n`);
  return { inputs, exports: { './host': './host.js' } };
}

/** ES modules that share their common code, so that a day's bundle gets what it uses, and each class once. */
async function bundleLibrary(folder, bundle, name, files) {
  const entryPoints = entriesOf(name).map((entry) => ({
    in: `packages/lib/src/${entry}.ts`,
    out: entry.split('/')[0],
  }));
  // esbuild drops a class with a computed key only along with its whole file. As an entry, it gets a file to itself.
  const apart = readdirSync('packages/lib/src', { recursive: true })
    .map((path) => `packages/lib/src/${path}`)
    .filter((path) => path.endsWith('.ts') && readFileSync(path, 'utf8').includes('[Symbol.for('))
    .map((path) => ({ in: path, out: `apart-${basename(path, '.ts')}` }));
  const options = {
    format: 'esm',
    splitting: true,
    // The builder knows these files by their ending, and leaves them to esbuild.
    chunkNames: '[hash].adventkit',
    external: ['@adventkit/core'],
    supported: { 'dynamic-import': true },
    plugins: [assembled],
  };
  const inputs = await bundle({ outdir: folder, entryPoints: [...entryPoints, ...apart], ...options });
  for (const { out } of apart) files.delete(`${folder}/${out}.js`);
  for (const [path, text] of files) {
    if (!path.startsWith(`${folder}/`) || !path.endsWith('.js')) continue;
    const isEntry = entryPoints.some(({ out }) => path === `${folder}/${out}.js`);
    // No file has side effects, so an import for its own sake would only be more to read.
    files.set(path, isEntry ? lineForEachName(text) : text.replace(/^import "\..*\n/gm, ''));
  }
  // The builder reads this to say where a name is, when it is asked of the wrong subject.
  const subjects = {};
  for (const entry of entryPoints) for (const value of await exportsOf(entry.in)) subjects[value] = entry.out;
  files.set(`${folder}/subjects.json`, `${JSON.stringify(subjects, null, 2)}\n`);
  const exports = { './*': { types: './*/index.d.ts', default: './*.js' } };
  return { inputs, type: 'module', sideEffects: false, exports };
}

/** An entry only passes names on. In this form, the builder can leave out those that a day does not ask for. */
function lineForEachName(entry) {
  const imports = [...entry.matchAll(/^import \{([^}]*)\} from (".*");$/gm)];
  return imports
    .flatMap(([, names, file]) => names.match(/\w+/g).map((name) => `export { ${name} } from ${file};\n`))
    .join('');
}
