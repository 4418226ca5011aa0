import { posix } from 'node:path';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/** The packages that plugin authors import. */
export const KIT = ['core', 'lib', 'testing', 'grid', 'intcode'];

/** Compiling a file alone, TypeScript declares an iterator method twice: this is the copy. */
const SECOND_ITERATOR = /^ +\[Symbol\.iterator\]: \(\) => .*\n/gm;

/** A package's entries. Each folder of the library that has an index is a subject. */
export function entriesOf(name) {
  const subjects = name === 'lib' ? readdirSync('packages/lib/src').map((subject) => `${subject}/index`) : [];
  return [...subjects.filter((entry) => existsSync(`packages/lib/src/${entry}.ts`)), 'index'];
}

/** The declaration files that a package's entries lead to, by paths such as `core/index.d.ts`. */
export function declarationsOf(name) {
  const files = new Map();
  const visit = (module) => {
    if (files.has(`${name}/${module}.d.ts`)) return;
    const fileName = `packages/${name}/src/${module}.ts`;
    const { outputText, diagnostics } = ts.transpileDeclaration(readFileSync(fileName, 'utf8'), {
      fileName,
      reportDiagnostics: true,
      compilerOptions: {
        stripInternal: true,
        target: ts.ScriptTarget.ES2023,
        newLine: ts.NewLineKind.LineFeed,
      },
    });
    if (diagnostics.length > 0) {
      throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(diagnostics[0].messageText, '\n')}`);
    }
    // Core's bundle holds the polyfill, and a workspace has no such package to resolve.
    files.set(
      `${name}/${module}.d.ts`,
      outputText.replace("import 'reflect-metadata';\n", '').replace(SECOND_ITERATOR, ''),
    );
    for (const [, path] of outputText.matchAll(/from '(\.[^']*)\.js'/g)) {
      visit(posix.join(posix.dirname(module), path));
    }
  };
  entriesOf(name).forEach(visit);
  return files;
}
