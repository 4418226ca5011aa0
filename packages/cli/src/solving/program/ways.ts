// The ways in which a program might be run, and how one day's way is written so that it serves the other days too.
import { basename, dirname, extname, isAbsolute, relative, resolve } from 'node:path';
import type { Puzzle } from '@adventkit/core/host';
import { shellWord } from '../../base/shell-word.js';
import { absolutePathsIn } from '../../services/programs/absolute-paths.js';
import { isFile } from '../../services/programs/file-pattern.js';
import { importsOf } from '../../services/programs/imports.js';
import {
  codeOf,
  EXTENSIONS,
  languageOf,
  usualCommands,
  type Code,
} from '../../services/programs/languages.js';
import { daySpellings } from '../../services/programs/placeholders.js';
import { EXAMPLE_NAME, type Program } from '../../services/programs/program-days.js';
import { sourcesOf } from '../../services/programs/program-sources.js';
import type { Way } from '../../services/programs/programs-file.js';
import { holds, slashed, upTo } from '../../services/programs/tree.js';
import { argumentReaderOf, guessArguments, readsTypedLine } from './arguments.js';
import { missingFileIn } from './missing-file.js';

/** A program whose way is not known yet. Whatever it has of one was given by the user, and stays. */
export interface Subject {
  readonly puzzle: Puzzle;
  readonly program: Program;
  readonly code: Code;
  /** A change to each of its usual commands. */
  readonly adjustment?: (command: Way) => Way;
}

/** What stands between a program's command and the file that has its answers. */
export const THEN_SHOW = ' && cat ';

const QUOTED = /["'`]([\w./\\-][\w ./\\-]{0,200})["'`]/g;
/** What comes before a name in `__dirname + '/data.txt'`, or in a template with the same meaning. */
const OWN_FOLDER = /(?:__dirname ?\+ ?(["'`])|(["`])[$#]\{__dir(?:name|__)\})\//g;
/** A name that is handed straight to a function that opens files. */
const OPENED =
  /(?:open|read_to_string|read_?file\w*|File\.read\w*|fstream \w+)\(\s*["'`]([\w./-]+)["'`](?!, *["']w)/gi;
const OUTPUT_FILE = /^(?!\/)(?!.*(\.\.|expect)).*((?<![a-z])out(put)?\w*\.txt|\w\.out)$/i;
const PATH_ELSEWHERE = /^(\/tmp|(\/[^/{}%$]+){2,})\/([^/{}%$]+\.(txt|in)|input\w*)$/;
const MOST_NAMES = 4;
const MOST_FOLDERS = 2;

/** The same program, with one more change to its usual commands. */
export function adjusted(subject: Subject, change: (command: Way) => Way): Subject {
  return { ...subject, adjustment: (command) => change(subject.adjustment?.(command) ?? command) };
}

/** The commands that may run it. They do not yet say how the input arrives, unless the user gave them. */
export function commandsOf({ program, code, adjustment }: Subject): Way[] {
  const { build, prints } = program;
  if (program.with !== undefined) return [{ with: program.with, build, prints }];
  return usualCommands(code).map((usual) => ({
    ...(adjustment?.(usual) ?? usual),
    ...(build && { build, with: usual.build ? usual.with : '{out}' }),
    prints,
  }));
}

/** The folders in which it may run: the current one, its own, those above that, and its editor's. */
export function foldersOf({ program, code }: Subject): string[] {
  const current = holds(program.root, process.cwd()) ? [process.cwd()] : [];
  const started = languageOf(code.file)?.startFolder?.(code) ?? [];
  return [...new Set([current, upTo(program.root, dirname(code.file)), started].flat())];
}

/** Ways that need no file of a fixed name: a path as an argument, and then standard input. */
export function directWays(subject: Subject, commands: Way, folder: string): Way[] {
  if (subject.program.reads !== undefined) return [];
  const way = { ...commands, cwd: cwdPattern(subject, folder) };
  return subject.program.with === undefined ? [{ ...way, with: `${way.with} {}` }, way] : [way];
}

/** The way in which it runs in this folder, and opens this file. */
export function readingWay(subject: Subject, commands: Way, folder: string, path: string): Way {
  const { program, code, puzzle } = subject;
  const own = dirname(code.file);
  const isBelowOwn = program.pattern?.includes('*') && holds(own, path) && !holds(own, folder);
  const reads = isBelowOwn
    ? `{dir}/${withPlaceholders(relative(own, path), puzzle)}`
    : withPlaceholders(relative(folder, path), puzzle);
  return { ...commands, cwd: cwdPattern(subject, folder), reads: program.reads ?? reads };
}

/** Ways with further arguments, such as the part's number. The user's own command gets none. */
export function guessedWays(subject: Subject, commands: Way, ownInput: string | undefined): Way[] {
  if (subject.program.with !== undefined) return [];
  const { withInput, withoutInput } = guessArguments(argumentReaderOf(subject), helperTextOf(subject));
  const given = (words: string): Way => ({ ...commands, with: commands.with + words });
  const direct = subject.program.reads === undefined ? [...withInput, ...withoutInput] : [];
  const folders = foldersOf(subject);
  const asked = { ...commands, with: `echo {} | ${commands.with}` };
  const mayAsk = subject.program.reads === undefined && readsTypedLine(subject.code);
  const inFirstFolder = [...(mayAsk ? [asked] : []), ...direct.map(given)];
  // An argument may name a file of the program's own folder, and so be no path.
  const picks = ownInput ? [...withoutInput, ` ${shellWord(basename(ownInput))}`] : withoutInput;
  const places = ownInput ? folders : [dirname(subject.code.file)];
  const path = ownInput ?? resolve(places[0]!, namesIn(subject)[0]!);
  return [
    ...inFirstFolder.map((way) => ({ ...way, cwd: cwdPattern(subject, folders[0]!) })),
    ...places.flatMap((folder) => picks.map((words) => readingWay(subject, given(words), folder, path))),
  ];
}

/**
 * The same way, and then the file into which it may write its answers. Only a program that opens a fixed name has a scratch
 * copy for each run, and so a file that no other run writes to.
 */
export function showingOutputFile({ code, program }: Subject, way: Way): Way[] {
  if (program.with !== undefined || way.reads === undefined || process.platform === 'win32') return [];
  const name = quotedIn(code.text).find((each) => OUTPUT_FILE.test(each));
  const paths = name === undefined ? [] : [shellWord(name), `{dir}/${shellWord(basename(name))}`];
  return paths.map((path) => ({ ...way, with: way.with + THEN_SHOW + path }));
}

/** The way in which it opens the file that it missed in this one. */
export function openingMissed(subject: Subject, way: Way, message: string): Way | undefined {
  const folder = foldersOf(subject)[0]!;
  const path = way.reads === undefined ? missingFileIn(message, subject.program.root, folder) : undefined;
  return path === undefined || way.with!.includes('{}') ? undefined : readingWay(subject, way, folder, path);
}

/** The code beside a program and the code that it imports, which may read its arguments or name its input for it. */
function helperTextOf({ program, code }: Subject): string {
  const beside = sourcesOf(program).filter((path) => dirname(path) === dirname(code.file) && isFile(path));
  return [...new Set([...beside, ...importsOf({ ...program, file: code.file })])]
    .map((path) => codeOf(program.root, path).text)
    .join('\n');
}

/** The names in its source that look like an input's file. Those of examples come last. */
export function namesIn(subject: Subject): string[] {
  const { text, file } = subject.code;
  const exists = (name: string): boolean =>
    foldersOf(subject).some((folder) => isFile(resolve(folder, name)));
  const quoted = quotedIn(text);
  // A runner names the files of all its days, which differ only in their numbers.
  const isAnotherDays = (name: string): boolean => {
    const own = withDay(name, subject.puzzle.day);
    return own !== name && /day/i.test(name) && quoted.includes(own);
  };
  const helpers = helperTextOf(subject);
  const opened = Array.from(`${text}\n${helpers}`.matchAll(OPENED), ([, name]) => name!);
  // A file of that very name would be loaded in the place of `./data.js`.
  const isModule = (name: string): boolean =>
    name.startsWith('.') && !exists(name) && isFile(resolve(dirname(file), name + extname(file)));
  const isData = (name: string): boolean =>
    !isAbsolute(name) &&
    !isModule(name) &&
    !isAnotherDays(name) &&
    !EXTENSIONS.includes(extname(name)) &&
    (/\w\.(txt|in|input|dat|data|csv|text)$/i.test(name) ||
      /(^|\/)(in|input|data)[\w-]*$/i.test(name) ||
      opened.includes(name) ||
      exists(name));
  const embedded = Array.from(text.matchAll(/go:embed (\S+)/g), ([, name]) => name!);
  const stem = basename(file, extname(file));
  const names = [...new Set([...embedded, ...quoted].filter(isData))].sort(
    (a, b) => Number(EXAMPLE_NAME.test(a)) - Number(EXAMPLE_NAME.test(b)),
  );
  // A helper may have the name, or put a folder before it.
  const inHelpers = quotedIn(helpers);
  const folders = inHelpers.filter((name) => /\w\/$/.test(name) && !isAbsolute(name));
  const ofHelpers = names.length > 0 ? [] : [...new Set(inHelpers.filter(isData))].slice(0, MOST_NAMES);
  const joined = [...new Set(folders)]
    .slice(0, MOST_FOLDERS)
    .map((folder) => folder + (names[0] ?? 'input.txt'));
  return [...new Set([...names.slice(0, MOST_NAMES), 'input.txt', `${stem}.txt`, ...joined, ...ofHelpers])];
}

/** A name with a day's number in place of its first short one, padded as that was. */
function withDay(name: string, day: number): string {
  return name.replace(/(?<!\d)\d\d?(?!\d)/, (old) => String(day).padStart(old.startsWith('0') ? 2 : 1, '0'));
}

/** The input's absolute path on the machine where its source was written, if that is another one. */
export function pathElsewhereIn({ code }: Subject): string | undefined {
  return absolutePathsIn(withoutComments(code.text).replace(OWN_FOLDER, '$1$2')).find(
    (path) => PATH_ELSEWHERE.test(path) && !EXAMPLE_NAME.test(basename(path)) && !isFile(path),
  );
}

function withoutComments(text: string): string {
  return text.replace(/^[ \t]*(#(?!embed|define)|\/\/).*/gm, '');
}

function quotedIn(text: string): string[] {
  const code = withoutComments(text).replace(OWN_FOLDER, '$1$2');
  return Array.from(code.matchAll(QUOTED), ([, name]) => name!.replace(/\\+/g, '/'));
}

/** The pattern for where the owner keeps the inputs, from where one of them is. */
export function inputsPattern({ program, code, puzzle }: Subject, path: string): string {
  const own = dirname(code.file);
  return program.pattern?.includes('*') && holds(own, path)
    ? `{dir}/${withPlaceholders(relative(own, path), puzzle)}`
    : withPlaceholders(relative(program.root, path), puzzle);
}

function cwdPattern({ program, code }: Subject, folder: string): string | undefined {
  if (program.cwd !== undefined || folder === program.root) return program.cwd;
  const own = dirname(code.file);
  if (program.pattern === undefined || !holds(folder, own)) return slashed(relative(program.root, folder));
  const levels = upTo(folder, own).length;
  const start = program.pattern.split('/').slice(0, -levels).join('/');
  return /\*|\{part\}/.test(start) ? ['{dir}', ...Array<string>(levels - 1).fill('..')].join('/') : start;
}

function withPlaceholders(path: string, { year, day }: Puzzle): string {
  return slashed(path)
    .replaceAll(String(year), '{year}')
    .replace(new RegExp(`(?<!\\d)${daySpellings(day)}(?!\\d)`, 'g'), '{day}');
}

/** Whether a way runs this command, with whatever arguments. */
export function isUseOf(command: Way, way: Way): boolean {
  return way.build === command.build && way.with!.startsWith(command.with!);
}
