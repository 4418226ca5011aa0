import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, extname, join, relative, sep } from 'node:path';
import { needsOf } from './c-project.js';
import { DOTNET } from './dotnet.js';
import { ELIXIR } from './elixir.js';
import { HASKELL } from './haskell.js';
import { KOTLIN } from './kotlin.js';
import { hasMain, type Code, type Language, type Project } from './language.js';
import type { Way } from './programs-file.js';
import { fromFolderOf, nearest, resourcesOf, siblingsOf, withFiles } from './source-paths.js';
import { sourceText } from './source-text.js';
import { slashed } from './tree.js';

export type { Code };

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
  isProgram: hasMain,
  commands({ root, file }) {
    const { sources, folders, libraries } = needsOf(root, file, extensions);
    const includes = folders.map((folder) => `-I ${fromFolderOf(file, folder)}`);
    const words = [...includes, '-o {out}', withFiles(file, sources), ...libraries, ...usualLibraries];
    return [{ build: [compiler, ...words].join(' '), with: '{out}' }];
  },
});

const COMMON: readonly Language[] = [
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
  { ...script('perl', '.pl'), ignoresMissingFiles: true },
  {
    extensions: ['.go'],
    buildFiles: ['go.mod', 'go.sum'],
    isProgram: hasMain,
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
    // In a crate, a file may be one day of a binary that takes the day's number.
    isProgram: (code) => hasMain(code) || crateOf(code) !== undefined,
    commands(code) {
      if (!crateOf(code)) return [RUST_ALONE];
      // Unlike `cargo build`, this puts each day's binary in a place of its own, while all share their dependencies.
      const locked = nearest('Cargo.lock', code.root, code.file) ? ' --locked' : '';
      const build = `cargo install --quiet --force${locked} --path {project} --bin {main} --root {out} --target-dir {cache}`;
      return [{ build, with: `{out}${sep}bin${sep}{main}${hasMain(code) ? '' : ' {day}'}` }];
    },
    project: crateOf,
  },
  native('cc -O2 -w', ['-lm'], ['.c']),
  native('c++ -O2 -w -std=c++20', [], ['.cpp', '.cc', '.cxx']),
  {
    extensions: ['.java'],
    isProgram: hasMain,
    commands({ file }) {
      // Maven and Gradle keep an input among the resources, and an editor finds one beside the source too.
      const resources = resourcesOf(file) ? ['{project}/../resources'] : [];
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

const OTHERS: readonly Language[] = [
  ...DOTNET,
  KOTLIN,
  HASKELL,
  ELIXIR,
  {
    extensions: ['.nim'],
    commands: () => [
      { build: 'nim c -d:release --hints:off --nimcache:{out}-cache -o:{out} {file}', with: '{out}' },
    ],
  },
  // PHP would print its warnings among the answers.
  { ...script('php -d display_errors=stderr', '.php'), ignoresMissingFiles: true },
  script('dart', '.dart'),
  { ...script('dotnet fsi', '.fsx'), startSeconds: 5 },
  { ...script('kotlin', '.kts'), startSeconds: 15 },
  { ...script('julia', '.jl'), startSeconds: 5 },
  { ...script('lua', '.lua'), ignoresMissingFiles: true },
  script('racket', '.rkt'),
  script('Rscript', '.r', '.R'),
];

const LANGUAGES = [...COMMON, ...OTHERS.map((language) => ({ ...language, prefersOwnInterpreter: true }))];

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
  const own = interpreter ? [{ with: `${interpreter} {file}` }] : [];
  const language = languageOf(code.file);
  if (!language) return own;
  return language.prefersOwnInterpreter
    ? [...own, ...language.commands(code)]
    : [...language.commands(code), ...own];
}

export function startSecondsOf(file: string): number {
  return languageOf(file)?.startSeconds ?? 0;
}

/** Whether a file can be a program by itself. */
export function isRunnable(code: Code): boolean {
  return languageOf(code.file)?.isProgram?.(code) ?? true;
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
function crateOf({ root, file }: Code): Project | undefined {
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
