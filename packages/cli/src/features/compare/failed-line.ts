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
  const { program } = suspect.day.plugin;
  const named = sourcesOf(program).filter((path) => basename(path) === place.name && isFile(path));
  // Every day may have a main.go.
  const path = named.length === 1 ? named[0] : named.find((each) => holds(dirname(program.file!), each));
  const text = path && codeOf(program.root, path).text.split('\n')[place.line - 1]?.trim();
  return path && text && !message.includes(text) ? { path, line: place.line, text } : undefined;
}
