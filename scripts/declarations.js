import { posix } from 'node:path';
import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** The packages that plugin authors import. */
export const KIT = ['core', 'testing', 'grid', 'intcode'];

/** The declaration files that each package's index.ts leads to, by paths such as `core/input.d.ts`. */
export function declarationsOf(names) {
  const files = new Map();
  const visit = (name, module) => {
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
    files.set(`${name}/${module}.d.ts`, outputText.replace("import 'reflect-metadata';\n", ''));
    for (const [, path] of outputText.matchAll(/from '(\.[^']*)\.js'/g)) {
      visit(name, posix.join(posix.dirname(module), path));
    }
  };
  for (const name of names) visit(name, 'index');
  return files;
}
