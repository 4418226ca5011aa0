// How an Elixir file is run. Mix would compile all the days and want their packages, so it gets only the modules that it names.
import type { Code, Language } from './language.js';
import { fromFolderOf, sourcesNear } from './source-paths.js';
import { sourceAt, sourcesUsedBy, type Source } from './used-sources.js';

const MODULE = /^[ \t]*def(?:module|protocol) +([\w.]+)/gm;
/** An example in a function's documentation, and a comment. */
const NO_CODE = /"""[^]*?"""|^[ \t]*#.*/gm;
/** Any source of the repository may then be the one. */
const LOADS_FILE = /\bCode\.\w+_file\b/;
/** A line outside all modules that does something. */
const STATEMENT = /^(?!(?:def\w+|end|import|alias|require|use)\b)\S/m;

export const ELIXIR: Language = {
  extensions: ['.exs', '.ex'],
  isProgram: ({ text }) => STATEMENT.test(text.replace(NO_CODE, '')),
  helpers(code) {
    const modules = modulesOf(code);
    const loadsMore = [code, ...modules.map(sourceAt)].some(({ text }) => LOADS_FILE.test(text));
    return loadsMore ? ELIXIR.extensions.flatMap((extension) => sourcesNear(code, extension)) : modules;
  },
  commands(code) {
    const loaded = modulesOf(code).map((path) => `-r ${fromFolderOf(code.file, path)}`);
    return [{ with: ['elixir', ...loaded, '{file}'].join(' ') }];
  },
};

/** A script is left to those that load it themselves, since it may do anything as it loads. */
function modulesOf(code: Code): string[] {
  return sourcesUsedBy(code, sourcesNear(code, '.ex').map(sourceAt), {
    uses,
    identityOf: (source) => namesIn(source)[0] ?? source.file,
  });
}

/** After `alias Advent.{Grid, Input}`, the steps of a module's name stand apart. `Advent.Grid` is no use of `Advent`. */
function uses(user: Source, other: Source): boolean {
  const text = user.text.replace(NO_CODE, '');
  const words = new Set(text.split(/\W+/));
  const ends = new Set(text.replace(MODULE, '').match(/\b[A-Z]\w*\b(?!\.[A-Z{])/g));
  const own = namesIn(user);
  const isImported = (steps: string[]): boolean =>
    (ends.has(steps.at(-1)!) || text.includes(`alias ${steps.join('.')}\n`)) &&
    steps.every((step) => words.has(step));
  const [outermost] = namesIn(other);
  return outermost !== undefined && !own.includes(outermost) && isImported(outermost.split('.'));
}

function namesIn({ text }: Source): string[] {
  return Array.from(text.matchAll(MODULE), ([, name]) => name!);
}
