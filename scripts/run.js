// node scripts/run.js FOLDER [ARGUMENT ...] runs FOLDER/main.ts. Node 20 cannot run TypeScript, so it is bundled.
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const folder = join(dirname(import.meta.dirname), process.argv.splice(2, 1)[0]);
const outfile = join(folder, 'dist', 'main.js');
await build({
  entryPoints: [join(folder, 'main.ts')],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
});
await import(pathToFileURL(outfile).href);
