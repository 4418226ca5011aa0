// A day may be only a module, which a file such as `main.py` imports and runs. That file is called its runner.
import { basename, dirname, extname, relative } from 'node:path';
import { HAS_MAIN } from './c-project.js';
import { isFile } from './file-pattern.js';
import type { Program } from './program-days.js';
import { linesThatImport, sourcesOf } from './program-sources.js';
import { sourceText } from './source-text.js';
import { holds } from './tree.js';

const RUNNER_NAME = /^(_*main_*|index|run|\w*runner|app|aoc|program|solutions|solver?)\.\w+$/i;
/** The import of a module whose name is computed, as from the day's number. */
const COMPUTED_IMPORT =
  /import_module|__import__|\b(require(_relative)?|import|load) ?\(? ?["'`][^\n]*(\$\{|#\{|["'] ?\+)/;
/** A path that leads to an input, which has the day's name as its module does. */
const DATA_PATH = /["'`][^"'`\s]*\.(txt|in|input|dat)["'`]/g;
const SHARES_FOLDER = /\.(go|java)$/;
/** In Python and JavaScript, the import of a folder brings in only the file that stands for it. */
const IMPORTED_BY_NAME = /(?<!__init__|index)\.(py|[cm]?[jt]s)$/;
const REACHES_OUT =
  /submit|session|cookie|download|fetch|requests|urllib|axios|socket|curl|wget|aocd|aocrunner|subprocess|child_process|popen|shelljs|execa|os\/exec|getRuntime\(\)\.exec|\b(system\b|(spawn|exec)(?=sync|file|[lv])|spawn\b|(?<!\.)exec\b)\w*\(|\bhttps?\b(?!:)|adventofcode\.com\S*(input|answer|[{$%])/i;

/** The file that a day's owner probably runs, if that is not the day's own. */
export function runnerOf(program: Program): string | undefined {
  const own = program.file!;
  const names = [stemOf(own), basename(dirname(own))].filter((name) => /\d/.test(name));
  const others = sourcesLike(program).filter((path) => path !== own && !/test|spec/i.test(basename(path)));
  const isNamedRunner = (path: string): boolean => RUNNER_NAME.test(basename(path));
  const isBeside = (path: string): boolean => dirname(path) === dirname(own);
  const importers = others.filter((path) => {
    // Another year's day has the same name, and so has its input.
    if (basename(path) === basename(own) && !isNamedRunner(path)) return false;
    const imports = linesThatImport(path).replace(DATA_PATH, '');
    const isInDaysFolder =
      holds(dirname(path), own) && /(?<!\d)\d\d?$/.test(relative(program.root, dirname(path)));
    return (isBeside(path) || isInDaysFolder ? [stemOf(own)] : names).some(
      (name) => name.length > 1 && hasName(imports, name),
    );
  });
  // The files of one Go or Java package need no import.
  const isCalledIn = (path: string): boolean =>
    isBeside(path) && hasName(sourceText(path).toLowerCase(), stemOf(own).toLowerCase());
  const mayLoad = (path: string): boolean =>
    holds(dirname(dirname(path)), own) && COMPUTED_IMPORT.test(sourceText(path));
  return (
    importers.find(isNamedRunner) ??
    others.find((path) => isNamedRunner(path) && (mayLoad(path) || isCalledIn(path))) ??
    importers[0] ??
    others.find((path) => SHARES_FOLDER.test(path) && isCalledIn(path) && HAS_MAIN.test(sourceText(path)))
  );
}

/** Whether the day, this file, or code that they import has a word for the network or for starting another program. */
export function mayReachSite(program: Program, file: string): boolean {
  const sources = sourcesLike(program);
  const reached = new Set([file, program.file!]);
  for (const path of reached) {
    const importsAny = COMPUTED_IMPORT.test(sourceText(path));
    const imports = linesThatImport(path);
    const isImported = (other: string): boolean =>
      importsAny ||
      (SHARES_FOLDER.test(path) && dirname(other) === dirname(path)) ||
      imports.includes(stemOf(other)) ||
      (!IMPORTED_BY_NAME.test(other) && imports.includes(basename(dirname(other))));
    for (const other of sources) if (!reached.has(other) && isImported(other)) reached.add(other);
  }
  return [...reached].some((path) => REACHES_OUT.test(sourceText(path)));
}

/** `day1` is no part of `day12`. */
function hasName(text: string, name: string): boolean {
  const pieces = text.split(name);
  return pieces.slice(1).some((after, index) => !/\d$/.test(pieces[index]!) && !/^\d/.test(after));
}

function sourcesLike(program: Program): string[] {
  return sourcesOf(program).filter((path) => extname(path) === extname(program.file!) && isFile(path));
}

function stemOf(path: string): string {
  return basename(path, extname(path));
}
