import { basename, dirname } from 'node:path';
import { isFile } from '../../services/programs/file-pattern.js';
import { codeOf } from '../../services/programs/languages.js';
import { sourcesOf } from '../../services/programs/program-sources.js';
import { holds } from '../../services/programs/tree.js';
import { placeOfFailure } from '../../solving/program/failure-kind.js';
import { Program } from '../../solving/program/program.js';
import { resultFor } from './run.js';
import type { Witness } from './witness.js';

export interface SourceLine {
  readonly path: string;
  readonly line: number;
  readonly text: string;
}

/** The line at which a program failed on a witness. Python and Node quote it themselves, and most others do not. */
export function failedLine({ suspect, part }: Witness): SourceLine | undefined {
  const { message = '' } = resultFor(suspect, part)?.error ?? {};
  const place = placeOfFailure(message);
  if (!place || !(suspect.day instanceof Program)) return undefined;
  const found = lineFinder(suspect.day)(place.name, place.line);
  return found && !message.includes(found.text) ? found : undefined;
}

/** Finds lines by their file's name, among the program's own sources. Those are listed once, which takes a run of git. */
export function lineFinder({
  plugin: { program },
}: Program): (name: string, line: number) => SourceLine | undefined {
  const sources = sourcesOf(program);
  return (name, line) => {
    const named = sources.filter((path) => basename(path) === name && isFile(path));
    // Every day may have a main.go.
    const path = named.length === 1 ? named[0] : named.find((each) => holds(dirname(program.file!), each));
    const text = path && codeOf(program.root, path).text.split('\n')[line - 1]?.trim();
    return path && text ? { path, line, text } : undefined;
  };
}
