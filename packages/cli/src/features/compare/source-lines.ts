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
  const found = sourceLine(suspect.day, place.name, place.line);
  return found && !message.includes(found.text) ? found : undefined;
}

/** A line of the file with this name, if that is one of the program's own. */
export function sourceLine(
  { plugin: { program } }: Program,
  name: string,
  line: number,
): SourceLine | undefined {
  const named = sourcesOf(program).filter((path) => basename(path) === name && isFile(path));
  // Every day may have a main.go.
  const path = named.length === 1 ? named[0] : named.find((each) => holds(dirname(program.file!), each));
  const text = path && codeOf(program.root, path).text.split('\n')[line - 1]?.trim();
  return path && text ? { path, line, text } : undefined;
}
