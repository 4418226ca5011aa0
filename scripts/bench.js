// Node 20 cannot run TypeScript, so the benchmarks are bundled first.
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const root = dirname(import.meta.dirname);
const outfile = join(root, 'bench', 'dist', 'main.js');
await build({
  entryPoints: [join(root, 'bench', 'main.ts')],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
});
await import(pathToFileURL(outfile).href);
