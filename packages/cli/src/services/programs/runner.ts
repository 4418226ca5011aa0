// A day may be only a module, which a file such as `main.py` imports and runs. That file is called its runner.
import { basename, dirname, relative } from 'node:path';
import { COMPUTED_IMPORT, SHARES_FOLDER, sourcesLike, stemOf } from './imports.js';
import { codeOf, isRunnable } from './languages.js';
import type { Program } from './program-days.js';
import { linesThatImport } from './program-sources.js';
import { sourceText } from './source-text.js';
import { holds } from './tree.js';

const RUNNER_NAME = /^(_*main_*|index|run|\w*runner|app|aoc|program|solutions|solver?)\.\w+$/i;
const YEAR = /(?<!\d)20[1-3]\d(?!\d)/;
/** A path that leads to an input, which has the day's name as its module does. */
const DATA_PATH = /["'`][^"'`\s]*\.(txt|in|input|dat)["'`]/g;

/** The file that a day's owner probably runs, if that is not the day's own. */
export function runnerOf(program: Program): string | undefined {
  const own = program.file!;
  const names = [stemOf(own), basename(dirname(own))].filter((name) => /\d/.test(name));
  const yearOf = (path: string): string | undefined => YEAR.exec(relative(program.root, dirname(path)))?.[0];
  const isOfAnotherYear = (path: string): boolean =>
    !!yearOf(own) && (yearOf(path) ?? yearOf(own)) !== yearOf(own);
  // A macro may write the `main` of a file that has that name.
  const lacksMain = (path: string): boolean =>
    !path.endsWith('.rs') && stemOf(path) !== 'main' && !isRunnable(codeOf(program.root, path));
  const others = sourcesLike(program).filter(
    (path) =>
      path !== own && !/test|spec/i.test(basename(path)) && !isOfAnotherYear(path) && !lacksMain(path),
  );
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
    importers.filter(isBeside).find(isNamedRunner) ??
    importers.find(isNamedRunner) ??
    others.find((path) => isNamedRunner(path) && (mayLoad(path) || isCalledIn(path))) ??
    importers.find(isBeside) ??
    importers[0] ??
    others.find((path) => SHARES_FOLDER.test(path) && isCalledIn(path))
  );
}

/** `day1` is no part of `day12`. */
function hasName(text: string, name: string): boolean {
  const pieces = text.split(name);
  return pieces.slice(1).some((after, index) => !/\d$/.test(pieces[index]!) && !/^\d/.test(after));
}
