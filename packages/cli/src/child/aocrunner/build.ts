// The build command of a day that is written for aocrunner. Its arguments are the day's file and the file to write.
import { join } from 'node:path';
import { build } from 'esbuild';

const [file, outfile] = process.argv.slice(2);

build({
  entryPoints: [file!],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  sourcemap: 'inline',
  logLevel: 'error',
  alias: { aocrunner: join(__dirname, 'aocrunner-stand-in.mjs') },
  // A CommonJS package in the bundle still needs this for Node's own modules.
  banner: {
    js: `import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);`,
  },
}).catch(() => (process.exitCode = 1));
