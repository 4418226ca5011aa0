// The order in which a program is offered its input: as a path, on standard input, and under the names that it may open.
import { basename, relative, resolve } from 'node:path';
import { isFile } from '../../services/programs/file-pattern.js';
import { EXAMPLE_NAME } from '../../services/programs/program-days.js';
import type { Way } from '../../services/programs/programs-file.js';
import { directWays, foldersOf, namesIn, pathElsewhereIn, readingWay, type Subject } from './ways.js';

/** What the attempts so far have shown. */
export interface Hints {
  /** The files that errors have named, each with the folder in which the program ran. */
  readonly missing: [folder: string, path: string][];
  /** A script complains of a file that it cannot open, while a compiled program may just crash. */
  mayOpenFile: boolean;
  /** It has always printed nothing or run on, and never failed, so it misses nothing that another folder has. */
  isSilent: boolean;
}

/** The likeliest first. The hints grow while the list is gone through. */
export function* waysOf(
  subject: Subject,
  command: Way,
  ownInput: string | undefined,
  hints: Hints,
): Generator<{ way: Way; folder: string }> {
  const folders = subject.program.cwd === undefined ? foldersOf(subject) : foldersOf(subject).slice(0, 1);
  const reading = (folder: string, path: string): { way: Way; folder: string } => ({
    way: readingWay(subject, command, folder, path),
    folder,
  });
  const direct = (some: readonly string[]): { way: Way; folder: string }[] =>
    some.flatMap((folder) => directWays(subject, command, folder).map((way) => ({ way, folder })));

  yield* direct(folders.slice(0, 1));
  if (command.with!.includes('{}') && subject.program.reads === undefined) return yield* direct(folders);
  if (ownInput !== undefined) yield* folders.map((folder) => reading(folder, ownInput));
  const elsewhere = pathElsewhereIn(subject);
  if (elsewhere !== undefined) yield reading(folders[0]!, elsewhere);
  if (!hints.isSilent) yield* direct(folders.slice(1));
  if (!hints.mayOpenFile) return;
  // Its owner runs it where the file is. If that is nowhere, the folder that is nearest the source is likeliest.
  const likeliestFirst = (openings: Hints['missing']): { way: Way; folder: string }[] =>
    openings
      .toSorted(([a, x], [b, y]) => Number(isFile(y)) - Number(isFile(x)) || b.length - a.length)
      .map(([folder, path]) => reading(folder, path));
  const named = (name: string): Hints['missing'] => folders.map((folder) => [folder, resolve(folder, name)]);
  const missed = hints.missing.flatMap(([folder, path]) => named(relative(folder, path)));
  const groups = [missed, ...namesIn(subject).map(named)];
  // A program that checks an example first misses that file first, although it is not its input.
  for (const isExample of [false, true])
    for (const group of groups)
      yield* likeliestFirst(group.filter(([, path]) => EXAMPLE_NAME.test(basename(path)) === isExample));
}
