// How a Haskell file is built: by GHC alone, with the modules that it imports from its own repository.
import type { Code, Language } from './language.js';
import { sourcesNear, withFiles } from './source-paths.js';
import { sourceText } from './source-text.js';
import { slashed } from './tree.js';

const MODULE = /^module +([\w.]+)/m;
const IMPORT = /^import +(?:qualified +)?([\w.]+)/gm;

export const HASKELL: Language = {
  extensions: ['.hs'],
  isProgram: ({ text }) => /^main\b/m.test(text),
  commands(code) {
    const name = MODULE.exec(code.text)?.[1] ?? 'Main';
    const start = name === 'Main' ? '' : ` -main-is ${name}`;
    const sources = withFiles(code.file, modulesOf(code));
    return [{ build: `ghc -O -w -v0 -outputdir {out}-objects -o {out}${start} ${sources}`, with: '{out}' }];
  },
};

/** The nearest files of the modules that it imports, and of theirs. On a Mac, `Common` may be in `common.hs`. */
function modulesOf(code: Code): string[] {
  const sources = sourcesNear(code);
  const reached = new Set([code.file]);
  for (const source of reached) {
    for (const [, name] of sourceText(source).matchAll(IMPORT)) {
      const ending = `/${name!.replaceAll('.', '/')}.hs`.toLowerCase();
      const isModule = (path: string): boolean =>
        slashed(path).toLowerCase().endsWith(ending) && MODULE.exec(sourceText(path))?.[1] === name;
      const found = sources.find(isModule);
      if (found) reached.add(found);
    }
  }
  return [...reached].slice(1);
}
