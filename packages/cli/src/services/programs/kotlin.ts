// How a Kotlin file is built. Gradle would compile all the days, so it gets only the files whose names it uses.
import { basename, delimiter } from 'node:path';
import { hasMain, type Code, type Language } from './language.js';
import { fromFolderOf, resourcesOf, sourcesNear, withFiles } from './source-paths.js';
import { sourceAt, sourcesUsedBy, type Source } from './used-sources.js';

const PACKAGE = /^package +([\w.`]+)/m;
/** What a file declares at its top level. An extension such as `fun List<Int>.product(` has its name last. */
const DECLARED =
  /^(?!private)(?:[a-z]+ )*(?:(?:class|object|interface|typealias) +(\w+)|fun\b[^(=]*?(\w+)\(|va[lr]\b[^:=\n]*?(\w+) *[:=])/gm;

export const KOTLIN: Language = {
  extensions: ['.kt'],
  isProgram: hasMain,
  helpers: helpersOf,
  commands(code) {
    const sources = withFiles(code.file, helpersOf(code));
    const resources = resourcesOf(code.file);
    // The jar names its main class, and `-jar` allows no other class path than this.
    const path = [...(resources ? [fromFolderOf(code.file, resources)] : []), '{dir}'].join(delimiter);
    return [
      {
        build: `kotlinc -nowarn -include-runtime -d {out}.jar ${sources}`,
        with: `java -Xbootclasspath/a:${path} -jar {out}.jar`,
      },
    ];
  },
};

/** The sources with no `main` that a file needs, and those that they need. Of several with one name, the nearest counts. */
function helpersOf(code: Code): string[] {
  const others = sourcesNear(code)
    .filter((path) => !path.endsWith('Test.kt'))
    .map(sourceAt)
    .filter((other) => !hasMain(other));
  return sourcesUsedBy(code, others, { uses, identityOf: ({ file }) => basename(file) });
}

function uses({ text: user }: Source, { text: other }: Source): boolean {
  const [own, theirs] = [PACKAGE.exec(user)?.[1], PACKAGE.exec(other)?.[1]];
  const isVisible = theirs === undefined || own === theirs || user.includes(`${theirs}.`);
  const words = new Set(user.split(/\W+/));
  const declared = new Set(namesIn(user));
  // An operator is used by its sign.
  const isNeeded =
    /^operator /m.test(other) || namesIn(other).some((name) => words.has(name) && !declared.has(name));
  return isVisible && isNeeded;
}

function namesIn(source: string): string[] {
  return Array.from(source.matchAll(DECLARED), (found) => found.slice(1).find(Boolean)!);
}
