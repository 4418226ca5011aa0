import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { SourceLog } from './source-log.js';

/** The files of a plugin's second bundle, and the names under which it exports them. */
const FILES = [
  { stem: 'explain', name: 'working' },
  { stem: 'mistakes', name: 'mistakes' },
];

export function workingFilesIn(folder: string): typeof FILES {
  return FILES.filter(({ stem }) =>
    ['ts', 'js'].some((ending) => existsSync(join(folder, 'src', `${stem}.${ending}`))),
  );
}

/** The module from which that bundle starts. A file that appears later makes the build stale. */
export function workingEntry(folder: string, sources: SourceLog): { contents: string; resolveDir: string } {
  const resolveDir = join(folder, 'src');
  for (const { stem } of FILES) sources.noteModule(join(resolveDir, stem));
  const lines = workingFilesIn(folder).map(
    ({ stem, name }) => `export { default as ${name} } from './${stem}.js';`,
  );
  return { contents: lines.join('\n'), resolveDir };
}
