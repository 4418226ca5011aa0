// Which of a repository's sources a file may bring in. In doubt it is more of them, and never fewer.
import { basename, dirname, extname, join, resolve } from 'node:path';
import { isFile } from './file-pattern.js';
import type { Program } from './program-days.js';
import { linesThatImport, sourcesOf } from './program-sources.js';
import { sourceText } from './source-text.js';
import { upTo } from './tree.js';

/** The import of a module whose name is computed, as from the day's number. */
export const COMPUTED_IMPORT =
  /import_module|__import__|\b(require(_relative)?|import|load) ?\(? ?["'`][^\n]*(\$\{|#\{|["'] ?\+)/;
/** The files of one Go or Java package need no import. */
export const SHARES_FOLDER = /\.(go|java)$/;
/** In Python and JavaScript, the import of a folder brings in only the file that stands for it. */
const IMPORTED_BY_NAME = /(?<!__init__|index)\.(py|[cm]?[jt]s)$/;
const GO_IMPORT = /(?:^[ \t]*(?:import[ (]+)?|[(;] *)(?:[\w.]+ +)?"([\w./-]+)"/gm;
const RELATIVE_PATH = /["'](\.\.?\/[^"'\n]+)["']/g;

/** These files, and all that they may bring in. */
export function reachedFrom(files: readonly string[], program: Program): Set<string> {
  const sources = sourcesLike(program);
  const reached = new Set(files);
  for (const path of reached) for (const other of importedBy(path, sources, program.root)) reached.add(other);
  return reached;
}

/** The sources that a program's own file may bring in itself. */
export function importsOf(program: Program): readonly string[] {
  return importedBy(program.file!, sourcesLike(program), program.root);
}

function importedBy(path: string, sources: readonly string[], root: string): readonly string[] {
  if (path.endsWith('.go')) return packagesOf(path, sources, root);
  if (COMPUTED_IMPORT.test(sourceText(path))) return sources;
  // A path that leads to a source means that one, and not its namesake of another year. Ruby takes it from the current folder.
  const byPath: string[] = [];
  const otherImports = linesThatImport(path).replace(RELATIVE_PATH, (quoted, name: string) => {
    const targets = upTo(root, dirname(path)).map((folder) => resolve(folder, name));
    const found = sources.filter((other) => targets.some((to) => [to, to + extname(path)].includes(other)));
    byPath.push(...found);
    return found.length > 0 ? '' : quoted;
  });
  // In Java, a class of the file's own folder hides its namesakes, unless one of those is imported.
  const isHidden = (other: string): boolean =>
    path.endsWith('.java') &&
    isFile(join(dirname(path), basename(other))) &&
    !otherImports.includes(`.${stemOf(other)}`);
  const byName = sources.filter(
    (other) =>
      (SHARES_FOLDER.test(path) && dirname(other) === dirname(path)) ||
      (hasWord(otherImports, stemOf(other)) && !isHidden(other)) ||
      (!IMPORTED_BY_NAME.test(other) && hasWord(otherImports, basename(dirname(other)))),
  );
  return [...byPath, ...byName];
}

/** Go imports whole folders, by paths that end in their names. Only the top folder of a module or a repository may have another name. */
function packagesOf(path: string, sources: readonly string[], root: string): string[] {
  const names = Array.from(sourceText(path).matchAll(GO_IMPORT), ([, name]) => name!);
  const moduleOf = (manifest: string): string | undefined =>
    isFile(manifest) ? /^module "?([^\s"]+)/m.exec(sourceText(manifest))?.[1] : undefined;
  const isImported = (folder: string): boolean =>
    folder === dirname(path) ||
    names.some((name) => basename(name) === basename(folder)) ||
    names.includes(moduleOf(join(folder, 'go.mod')) ?? '');
  const folders = [...new Set(sources.map((other) => dirname(other)))].filter(isImported);
  // With no go.mod, nothing says under which address the repository imports itself.
  const mayImportTop = !isFile(join(root, 'go.mod')) && names.some((name) => /^[\w-]+\./.test(name));
  const isTopLibrary = (other: string): boolean =>
    mayImportTop && dirname(other) === root && !/^package main\b/m.test(sourceText(other));
  return sources.filter(
    (other) => !other.endsWith('_test.go') && (folders.includes(dirname(other)) || isTopLibrary(other)),
  );
}

function hasWord(text: string, word: string): boolean {
  const pieces = text.split(word);
  return pieces
    .slice(1)
    .some((after, index) => !/[a-z\d]$/i.test(pieces[index]!) && !/^[a-z\d]/i.test(after));
}

export function sourcesLike(program: Program): string[] {
  return sourcesOf(program).filter((path) => extname(path) === extname(program.file!) && isFile(path));
}

export function stemOf(path: string): string {
  return basename(path, extname(path));
}
