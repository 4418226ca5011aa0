// The commands that load a day which is only a module, and call its functions. child/call/protocol.ts describes the callers.
import { basename, delimiter, extname, join } from 'node:path';
import { shellWord } from '../../../base/shell-word.js';
import { TOOL_ROOT } from '../../../base/tool.js';
import { callWord, type Call } from '../../../child/call/protocol.js';
import { cSharpHelpers } from '../../../services/programs/c-sharp-helpers.js';
import { hasRelativeImports, languageOf, PYTHON, type Code } from '../../../services/programs/languages.js';
import { signAnywhere } from '../../../services/programs/network-guard.js';
import type { Way } from '../../../services/programs/programs-file.js';
import { withFiles } from '../../../services/programs/source-paths.js';
import { sourceText } from '../../../services/programs/source-text.js';
import type { Subject } from '../../../solving/program/ways.js';
import { cSharpClassOf, kotlinClassOf } from './day-class.js';

/** Makes the ways to start a caller, the likeliest first, from the way in which the file itself was run. */
type Callers = (tried: Way, subject: Subject) => Way[];

/** Such a package may download an input or submit an answer. */
const PUZZLE_PACKAGE = /<PackageReference[^>]*(aoc|advent)/i;

/** Node would load such a file as an ES module, in which a function fails as soon as it uses CommonJS's `__dirname`. */
const mixesModules = ({ text }: Code): boolean =>
  /^export /m.test(text) && /\b__(dir|file)name\b/.test(text) && !text.includes('import.meta');

const own = (name: string): string => shellWord(join(TOOL_ROOT, 'dist', 'call', name));

/** What the module needed in order to run is kept: Python's path and -O, or Ruby's -I and -r. */
function script(tried: Way, tool: string, words: string): Way {
  const [, path = '', switches = ''] = /^(PYTHONPATH=.*" )?\w+((?: -[OIr]\S*)*)/.exec(tried.with!) ?? [];
  return { ...tried, with: `${path}${tool}${switches} ${words}` };
}

/** The day is built with only the sources that it needs, or else, as when it needs a package, with its whole project. */
function cSharpCallers(tried: Way, { code, program }: Subject): Way[] {
  const name = cSharpClassOf(code);
  if (name === undefined) return [];
  const { project } = languageOf(code.file)!.project!(code)!;
  const isSafe = project !== code.file && !PUZZLE_PACKAGE.test(sourceText(project)) && !signAnywhere(program);
  return [withFiles(code.file, cSharpHelpers(code)), ...(isSafe ? ['{project}'] : [])].map((sources) => ({
    ...tried,
    build: `node ${own('dotnet-build.mjs')} {out} ${sources}`,
    with: `dotnet ${join('{out}', 'adventkit.dll')} ${shellWord(name)}`,
  }));
}

const CALLERS: readonly (readonly [extension: RegExp, callers: Callers])[] = [
  [
    /^\.py$/,
    (tried, { code }) => {
      const name = shellWord(basename(code.file, '.py'));
      const module = hasRelativeImports(code) ? '{project} {main}' : `{dir} ${name}`;
      return [script(tried, PYTHON, `${own('python.py')} ${module}`)];
    },
  ],
  [/^\.rb$/, (tried) => [script(tried, 'ruby', `${own('ruby.rb')} {file}`)]],
  // Node starts much sooner, but code that is written for a bundler or for jest may leave out what it insists on.
  [
    /^\.[cm]?[jt]s$/,
    (tried, { code }) =>
      [...(mixesModules(code) ? [] : ['node --no-warnings']), 'tsx'].map((tool) =>
        script(tried, tool, `${own('node.mjs')} {file}`),
      ),
  ],
  [
    /^\.java$/,
    (tried) => [
      {
        ...tried,
        build: `${tried.build} -parameters ${own('AdventkitCaller.java')}`,
        with: tried.with!.replace(/\{main\}.*/, 'AdventkitCaller {main}'),
      },
    ],
  ],
  [
    /^\.kt$/,
    (tried, { code }) => [
      {
        ...tried,
        build: `${tried.build} -java-parameters && javac -d {out} ${own('AdventkitCaller.java')}`,
        with: tried.with!.replace(
          /-jar .*/,
          () => `-cp {out}.jar${delimiter}{out} AdventkitCaller ${shellWord(kotlinClassOf(code))}`,
        ),
      },
    ],
  ],
  [/^\.cs$/, cSharpCallers],
  [
    /^\.(cpp|cc|cxx)$/,
    (tried) => {
      const build = tried.build!.replace('{file}', '-fno-access-control {out}-caller.cpp');
      return [
        {
          ...tried,
          build: `node ${own('cpp-caller.mjs')} {file} {out}-caller.cpp && ${build}`,
          with: '{out}',
        },
      ];
    },
  ],
  [
    /^\.hs$/,
    (tried, { code }) => {
      const sources = ['AdventkitCaller.hs', basename(code.file)].map(
        (name) => `{out}-sources/${shellWord(name)}`,
      );
      const build = tried.build!.replace(/( -main-is \S+)? \{file\}/, () => ` ${sources.join(' ')}`);
      return [
        {
          ...tried,
          build: `node ${own('haskell-caller.mjs')} {file} {out}-sources && ${build}`,
          with: '{out}',
        },
      ];
    },
  ],
  [
    /^\.exs?$/,
    (tried) => [{ ...tried, with: tried.with!.replace(/\{file\}.*/, () => `${own('elixir.exs')} {file}`) }],
  ],
  [
    /^\.go$/,
    (tried) => {
      const settings = tried.build!.slice(0, tried.build!.indexOf('go build'));
      return [{ ...tried, build: `${settings}node ${own('go-build.mjs')} {file} {out}`, with: '{out}' }];
    },
  ],
  [
    /^\.rs$/,
    (tried) => [
      {
        ...tried,
        build: `node ${own('rust-build.mjs')} {file} {out} {cache}`,
        with: join('{out}', 'bin', 'adventkit'),
      },
    ],
  ],
];

export function hasCaller({ file }: Code): boolean {
  return CALLERS.some(([extension]) => extension.test(extname(file)));
}

/** @param tried How the file itself was run. Its folder, its input's name and its remedies are kept. */
export function callersOf(subject: Subject, tried: Way): Way[] {
  return CALLERS.find(([extension]) => extension.test(extname(subject.code.file)))?.[1](tried, subject) ?? [];
}

/** The way in which a caller makes these calls. With none, it lists the functions. */
export function wayOfCalls(caller: Way, calls: readonly Call[]): Way {
  const input = calls.some(({ form }) => form) ? '{}' : '-';
  return {
    ...caller,
    with: [caller.with, input, ...calls.map((call) => shellWord(callWord(call)))].join(' '),
  };
}
