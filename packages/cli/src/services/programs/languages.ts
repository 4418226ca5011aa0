import { existsSync, readdirSync } from 'node:fs';
import { basename, delimiter, dirname, extname, join, relative, sep } from 'node:path';
import { shellWord } from '../../base/shell-word.js';
import { HAS_MAIN, needsOf } from './c-project.js';
import { isFile } from './file-pattern.js';
import type { Way } from './programs-file.js';
import { sourceText } from './source-text.js';
import { entriesNear, slashed, upTo } from './tree.js';

/** A source file in its repository. */
export interface Code {
  readonly root: string;
  readonly file: string;
  readonly text: string;
}

export interface Language {
  /** The first is the usual one. */
  readonly extensions: readonly string[];
  /** The other files that a build may read, by their extension or their whole name. */
  readonly buildFiles?: readonly string[];
  /** The usual commands, the likeliest first. They do not yet say how the input arrives. */
  commands(code: Code): Way[];
  /** `{project}` is the folder that the language's tools start from, and `{main}` is their name for the program. */
  project?(code: Code): { project: string; main: string } | undefined;
}

const TOP_LEVEL_AWAIT = /^(?!\/\/|.*=>)\S.*\bawait\b|^await\b/m;
/** A `#!` line, and not an attribute of Rust such as `#![allow(unused)]`. */
const INTERPRETER = /^#!\s*(?:\S*\/env\s+(?:-S\s+)?)?([^\s[].*?)\s*$/m;
export const PYTHON = process.platform === 'win32' ? 'python' : 'python3';
export const RUST_ALONE: Way = {
  build: 'rustc -O --edition 2021 -A warnings -o {out} {file}',
  with: '{out}',
};

const script = (command: string, ...extensions: string[]): Language => ({
  extensions,
  commands: () => [{ with: `${command} {file}` }],
});

const native = (compiler: string, usualLibraries: string[], extensions: string[]): Language => ({
  extensions,
  buildFiles: ['.h', '.hh', '.hpp', '.inc', 'Makefile', 'makefile', 'CMakeLists.txt'],
  commands({ root, file }) {
    const { sources, folders, libraries } = needsOf(root, file, extensions);
    const includes = folders.map((folder) => `-I ${fromFolderOf(file, folder)}`);
    const words = [...includes, '-o {out}', withFiles(file, sources), ...libraries, ...usualLibraries];
    return [{ build: [compiler, ...words].join(' '), with: '{out}' }];
  },
});

const LANGUAGES: readonly Language[] = [
  {
    extensions: ['.py'],
    commands: (code) => [{ with: `${PYTHON} ${hasRelativeImports(code) ? '-m {main}' : '{file}'}` }],
    project: ({ root, file }) => ({
      project: root,
      main: slashed(relative(root, file)).slice(0, -3).replaceAll('/', '.'),
    }),
  },
  {
    extensions: ['.js', '.mjs', '.cjs'],
    buildFiles: ['.ts', 'package.json'],
    commands: (code) => [otherRuntime(code) ?? { with: 'node {file}' }],
  },
  {
    extensions: ['.ts', '.mts', '.cts'],
    buildFiles: ['.js', 'package.json', 'tsconfig.json'],
    commands: (code) => [
      otherRuntime(code) ?? { with: 'tsx {file}' },
      // Unless a package.json says that the file is a module, tsx refuses this, and a recent Node does not.
      ...(TOP_LEVEL_AWAIT.test(code.text) ? [{ with: 'node {file}' }] : []),
    ],
  },
  script('ruby', '.rb'),
  script('perl', '.pl'),
  {
    extensions: ['.go'],
    buildFiles: ['go.mod', 'go.sum'],
    commands({ root, file }) {
      const others = siblingsOf(file).filter((path) => path !== file);
      const helpers = others.filter((path) => !/^func main\(/m.test(sourceText(path)));
      const isPackage =
        helpers.length > 0 && helpers.length === others.length && nearest('go.mod', root, file);
      const ofMain = helpers.filter((path) => /^package main\b/m.test(sourceText(path)));
      const sources = isPackage ? '{dir}' : withFiles(file, ofMain);
      return [{ build: `go build -o {out} ${sources}`, with: '{out}' }];
    },
  },
  {
    extensions: ['.rs'],
    buildFiles: ['Cargo.toml', 'Cargo.lock'],
    commands(code) {
      if (!crateOf(code)) return [RUST_ALONE];
      // Unlike `cargo build`, this puts each day's binary in a place of its own, while all share their dependencies.
      const locked = nearest('Cargo.lock', code.root, code.file) ? ' --locked' : '';
      const build = `cargo install --quiet --force${locked} --path {project} --bin {main} --root {out} --target-dir {cache}`;
      return [{ build, with: `{out}${sep}bin${sep}{main}${HAS_MAIN.test(code.text) ? '' : ' {day}'}` }];
    },
    project: crateOf,
  },
  native('cc -O2 -w', ['-lm'], ['.c']),
  native('c++ -O2 -w -std=c++20', [], ['.cpp', '.cc', '.cxx']),
  {
    extensions: ['.java'],
    commands({ file }) {
      // Maven and Gradle keep an input among the resources, and an editor finds one beside the source too.
      const [, main] = /^(.*\/src\/main)\/java\//.exec(slashed(file)) ?? [];
      const resources =
        main !== undefined && existsSync(join(main, 'resources')) ? ['{project}/../resources'] : [];
      const path = ['{out}', ...resources, '{project}'].join(delimiter);
      return [{ build: 'javac -d {out} -sourcepath {project} {file}', with: `java -cp ${path} {main}` }];
    },
    project({ file, text }) {
      const names = /^[ \t]*package\s+([\w.]+)\s*;/m.exec(text)?.[1]?.split('.') ?? [];
      const isInItsFolders = slashed(dirname(file)).endsWith(['', ...names].join('/'));
      const project = join(dirname(file), ...(isInItsFolders ? names.map(() => '..') : []));
      return { project, main: [...names, basename(file, '.java')].join('.') };
    },
  },
];

export const EXTENSIONS: readonly string[] = LANGUAGES.flatMap(({ extensions }) => extensions);

export function codeOf(root: string, file: string): Code {
  return { root, file, text: sourceText(file) };
}

export function languageOf(file: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));
}

/** The usual commands for a file, by its extension or else its `#!` line. */
export function usualCommands(code: Code): Way[] {
  const interpreter = INTERPRETER.exec(code.text.split('\n', 1)[0]!)?.[1];
  return [
    ...(languageOf(code.file)?.commands(code) ?? []),
    ...(interpreter ? [{ with: `${interpreter} {file}` }] : []),
  ];
}

/** Whether a file can be a program by itself. In a Rust crate it may also be one day of a binary that takes the day's number. */
export function isRunnable(code: Code): boolean {
  const needsMain = languageOf(code.file)?.commands(code)[0]?.build !== undefined && !usesAocrunner(code);
  return !needsMain || HAS_MAIN.test(code.text) || (code.file.endsWith('.rs') && crateOf(code) !== undefined);
}

/** The sources beside a file that have one of these names and are no programs themselves, as words of a command. */
export function helpersBeside({ file }: Code, names: readonly string[]): string[] {
  const isHelper = (text: string): boolean =>
    !HAS_MAIN.test(text) && text.split(/\W+/).some((word) => names.includes(word));
  return (names.length > 0 ? siblingsOf(file) : [])
    .filter((path) => path !== file && isHelper(sourceText(path)))
    .map((path) => fromFolderOf(file, path));
}

/** The nearest source of each of these Java classes, as words of a command. */
export function classesNear({ root, file }: Code, names: readonly string[]): string[] {
  const entries = names.length > 0 ? [...entriesNear(root, dirname(file))] : [];
  return [...new Set(names)].flatMap((name) => {
    const path = entries.find((entry) => entry.name === `${name}.java`)?.path;
    return path === undefined || path === file ? [] : fromFolderOf(file, path);
  });
}

/** The nearest other Ruby source that defines a class or a module of this name, and its path as a word of a command. */
export function definitionNear(
  { root, file }: Code,
  name: string,
): { path: string; word: string } | undefined {
  const definition = new RegExp(String.raw`^\s*(class|module) (\w+::)*${name}\b`, 'm');
  for (const { path } of entriesNear(root, dirname(file)))
    if (path !== file && path.endsWith('.rb') && isFile(path) && definition.test(sourceText(path)))
      return { path, word: fromFolderOf(file, path) };
  return undefined;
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

/** Whether the compiler puts a file or its folder's path into the program, which must then be built again for each input. */
export function embedsFiles({ text }: Pick<Code, 'text'>): boolean {
  return /include_(str|bytes)!|\/\/go:embed|#embed|@embedFile|runtime\.Caller\(|env!\("CARGO_MANIFEST_DIR/.test(
    text,
  );
}

/** Python loads such a file only by its name within its package. */
export function hasRelativeImports({ text }: Code): boolean {
  return /^from \./m.test(text);
}

export function usesAocrunner({ text }: Code): boolean {
  return /(from\s*|require\(\s*)["']aocrunner["']/.test(text);
}

function otherRuntime(code: Code): Way | undefined {
  if (usesAocrunner(code))
    return { build: 'node {aocrunner} {file} {out}.mjs', with: 'node --enable-source-maps {out}.mjs' };
  if (/\bBun\.[a-z]/.test(code.text)) return { with: 'bun {file}' };
  return /\bDeno\.[a-z]/.test(code.text) ? { with: 'deno run -A {file}' } : undefined;
}

/** The crate of a Rust file, and the binary that the file belongs to. */
function crateOf({ root, file }: Code): { project: string; main: string } | undefined {
  const manifest = nearest('Cargo.toml', root, file);
  if (!manifest) return undefined;
  const project = dirname(manifest);
  const path = slashed(relative(project, file));
  const tables = sourceText(manifest).split(/^(?=\s*\[)/m);
  const valueOf = (key: string, table = ''): string | undefined =>
    new RegExp(`^\\s*${key}\\s*=\\s*["'](?:\\./)?(.*?)["']`, 'm').exec(table)?.[1];
  const declared = tables.find((table) => table.includes('[[bin]]') && valueOf('path', table) === path);
  const isInPackage = path.startsWith('src/') && existsSync(join(project, 'src', 'main.rs'));
  const main =
    valueOf('name', declared) ??
    /^src\/bin\/([^/]+?)(?:\.rs$|\/)/.exec(path)?.[1] ??
    (isInPackage
      ? valueOf(
          'name',
          tables.find((table) => table.includes('[package]')),
        )
      : undefined);
  return main === undefined ? undefined : { project, main };
}

/** The words of a command for a program's own file and some others. */
function withFiles(file: string, others: readonly string[]): string {
  return ['{file}', ...others.map((path) => fromFolderOf(file, path))].join(' ');
}

function fromFolderOf(file: string, path: string): string {
  return `{dir}/${shellWord(slashed(relative(dirname(file), path)) || '.')}`;
}

function nearest(name: string, root: string, file: string): string | undefined {
  return upTo(root, dirname(file))
    .map((folder) => join(folder, name))
    .find(existsSync);
}

function siblingsOf(file: string): string[] {
  return readdirSync(dirname(file))
    .filter((name) => extname(name) === extname(file) && !name.endsWith('_test.go'))
    .map((name) => join(dirname(file), name))
    .filter(isFile);
}
