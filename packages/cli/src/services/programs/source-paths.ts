// The other files that a command for a source may need, and how it spells them.
import { existsSync, readdirSync } from 'node:fs';
import { dirname, extname, join, relative } from 'node:path';
import { shellWord } from '../../base/shell-word.js';
import { isFile } from './file-pattern.js';
import type { Code } from './language.js';
import { entriesNear, slashed, upTo } from './tree.js';

/** The words of a command for a program's own file and some others. */
export function withFiles(file: string, others: readonly string[]): string {
  return ['{file}', ...others.map((path) => fromFolderOf(file, path))].join(' ');
}

export function fromFolderOf(file: string, path: string): string {
  return `{dir}/${shellWord(slashed(relative(dirname(file), path)) || '.')}`;
}

export function nearest(name: string, root: string, file: string): string | undefined {
  return upTo(root, dirname(file))
    .map((folder) => join(folder, name))
    .find(existsSync);
}

export function siblingsOf(file: string): string[] {
  return readdirSync(dirname(file))
    .filter((name) => extname(name) === extname(file) && !name.endsWith('_test.go'))
    .map((name) => join(dirname(file), name))
    .filter(isFile);
}

/** The repository's other sources with an extension, the nearest to a file first. */
export function sourcesNear(
  { root, file }: Pick<Code, 'root' | 'file'>,
  extension = extname(file),
): string[] {
  return [...entriesNear(root, dirname(file))]
    .filter(({ path, stats }) => extname(path) === extension && stats.isFile() && path !== file)
    .map(({ path }) => path);
}

/** The folder in which Maven and Gradle keep a source's resources, such as its input. */
export function resourcesOf(file: string): string | undefined {
  const [, main] = /^(.*\/src\/main)\/(?:java|kotlin)\//.exec(slashed(file)) ?? [];
  return main !== undefined && existsSync(join(main, 'resources')) ? join(main, 'resources') : undefined;
}
