// How a Haskell file is built: by GHC alone, with the modules that it imports from its own repository.
import { dirname } from 'node:path';
import type { Code, Language } from './language.js';
import { fromFolderOf } from './source-paths.js';
import { sourceText } from './source-text.js';
import { entriesNear, slashed } from './tree.js';

const MODULE = /^module +([\w.]+)/m;
const IMPORT = /^import +(?:qualified +)?([\w.]+)/gm;

export const HASKELL: Language = {
  extensions: ['.hs'],
  isProgram: ({ text }) => /^main\b/m.test(text),
  commands(code) {
    const name = MODULE.exec(code.text)?.[1] ?? 'Main';
    const flags = [
      ...(name === 'Main' ? [] : [`-main-is ${name}`]),
      ...moduleFoldersOf(code).map((folder) => `-i${fromFolderOf(code.file, folder)}`),
    ];
    return [
      {
        build: ['ghc -O -w -v0 -outputdir {out}-objects -o {out}', ...flags, '{file}'].join(' '),
        with: '{out}',
      },
    ];
  },
};

/** The folders below which the names of its imports, and of theirs, lead to files. */
function moduleFoldersOf({ root, file }: Code): string[] {
  const sources = [...entriesNear(root, dirname(file))].filter(
    ({ name, stats }) => name.endsWith('.hs') && stats.isFile(),
  );
  const [reached, folders] = [new Set([file]), new Set<string>()];
  for (const source of reached) {
    for (const [, name] of sourceText(source).matchAll(IMPORT)) {
      const ending = `/${name!.replaceAll('.', '/')}.hs`;
      const path = sources.find((each) => slashed(each.path).endsWith(ending))?.path;
      if (path === undefined) continue;
      reached.add(path);
      folders.add(path.slice(0, -ending.length));
    }
  }
  return [...folders];
}
