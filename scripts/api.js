// Checks the public declarations against their snapshot in api/, or with --write renews it.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { declarationsOf, KIT } from './declarations.js';

process.chdir(dirname(import.meta.dirname));

for (const name of KIT) {
  const path = `api/${name}.d.ts.snap`;
  const text = [...declarationsOf(name)]
    .map(([file, content]) => `// ${file}\n${content}`)
    .join('\n')
    // Which folder a file is in is no part of the API.
    .replace(/^(\/\/ core\/)\w+\//gm, '$1')
    .replace(/from '\.[./\w]*\/([\w-]+\.js)'/g, "from './$1'");
  if (process.argv.includes('--write')) {
    mkdirSync('api', { recursive: true });
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`The public API of @adventkit/${name} differs from ${path}.`);
    console.error('If every existing plugin still compiles and runs, `pnpm api` renews the snapshot.');
    process.exitCode = 1;
  }
}
