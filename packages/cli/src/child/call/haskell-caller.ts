// Writes the caller of a Haskell module that has no `main`: `node haskell-caller.mjs FILE FOLDER`.
// FOLDER gets AdventkitCaller.hs, and a copy of the module that exports all its functions.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const HEADER = /^module +([\w.]+)([^]*?)\bwhere\b/m;
/** A signature at the top level, with the lines that continue it. */
const SIGNATURE = /^([a-z]\w*(?:, *[a-z]\w*)*)\s+::(.*(?:\r?\n[ \t]+.*)*)/gm;
const COMMENT = /\{-(?!#)[^]*?-\}|--.*/g;
/** A function with a type variable has no one value that could be listed. */
const TYPE_VARIABLE = /\b[a-z]/;

const [file, folder] = process.argv.slice(2) as [string, string];
const source = readFileSync(file, 'utf8');
const [, module = 'Main'] = HEADER.exec(source) ?? [];

const functions = [...source.replace(COMMENT, '').matchAll(SIGNATURE)]
  .filter(([, , type]) => !TYPE_VARIABLE.test(type!))
  .flatMap(([, names]) => names!.split(/, */))
  .map((name) => `("${name}", toDyn Day.${name})`);
const caller = readFileSync(new URL('AdventkitCaller.hs', import.meta.url), 'utf8')
  .replace('TheDay', module)
  .replace('functions = []', `functions = [${functions.join(', ')}]`);

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'AdventkitCaller.hs'), caller);
// The lines keep their numbers.
writeFileSync(
  join(folder, basename(file)),
  source.replace(
    HEADER,
    (_, name: string, list: string) => `module ${name} ${list.replace(/.+/g, '')} where`,
  ),
);
