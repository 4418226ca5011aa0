// Where in its repository the code lies that a program was found to miss.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { hasMain, type Code } from './language.js';
import { fromFolderOf, siblingsOf, sourcesNear } from './source-paths.js';
import { sourceText } from './source-text.js';
import { entriesNear, slashed, upTo } from './tree.js';

/** The sources beside a file that have one of these names and are no programs themselves, as words of a command. */
export function helpersBeside({ file }: Code, names: readonly string[]): string[] {
  const isHelper = (text: string): boolean =>
    !hasMain({ text }) && text.split(/\W+/).some((word) => names.includes(word));
  return (names.length > 0 ? siblingsOf(file) : [])
    .filter((path) => path !== file && isHelper(sourceText(path)))
    .map((path) => fromFolderOf(file, path));
}

/** The nearest source of each of these Java classes, as words of a command. */
export function classesNear(code: Code, names: readonly string[]): string[] {
  const sources = names.length > 0 ? [code.file, ...sourcesNear(code)] : [];
  return [...new Set(names)].flatMap((name) => {
    const path = sources.find((each) => basename(each) === `${name}.java`);
    return path === undefined || path === code.file ? [] : fromFolderOf(code.file, path);
  });
}

/** The nearest other Ruby source that defines a class or a module of this name, and its path as a word of a command. */
export function definitionNear(code: Code, name: string): { path: string; word: string } | undefined {
  const definition = new RegExp(String.raw`^\s*(class|module) (\w+::)*${name}\b`, 'm');
  const path = sourcesNear(code).find((each) => definition.test(sourceText(each)));
  return path === undefined ? undefined : { path, word: fromFolderOf(code.file, path) };
}

/** The nearest folder below which one of these paths leads to a file, as a word of a command. */
export function libraryNear({ root, file }: Code, names: readonly string[]): string | undefined {
  for (const { path } of entriesNear(root, dirname(file))) {
    const name = names.find((each) => slashed(path).endsWith(`/${each}`));
    if (name !== undefined) return fromFolderOf(file, path.slice(0, -name.length - 1));
  }
  return undefined;
}

/** The folder above a Go file that holds the end of this import path, as a word of a command, and the start of that path. */
export function importRootOf(
  { root, file }: Code,
  name: string,
): { folder: string; prefix: string } | undefined {
  const steps = name.split('/');
  for (const start of steps.keys()) {
    const folder = upTo(root, dirname(file)).find((each) => existsSync(join(each, ...steps.slice(start))));
    if (folder) return { folder: fromFolderOf(file, folder), prefix: steps.slice(0, start).join('/') };
  }
  return undefined;
}
