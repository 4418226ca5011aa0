// Writes the caller of a C++ source that has no `main`: `node cpp-caller.mjs FILE CALLER`. The caller includes that source.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { cppFunctionsIn } from './cpp-functions.js';

const [file, caller] = process.argv.slice(2).map((path) => resolve(path)) as [string, string];
const entries = cppFunctionsIn(readFileSync(file, 'utf8')).map(
  ({ path, name }) => `  adventkit::add("${name}", &::${path});\n`,
);

mkdirSync(dirname(caller), { recursive: true });
// The day comes second, so that its macros, such as one that makes `int` long, do not reach the caller.
writeFileSync(
  caller,
  `${readFileSync(new URL('caller.cpp', import.meta.url), 'utf8')}
#include "${file}"
void adventkit::addAll() {
${entries.join('')}}
`,
);
