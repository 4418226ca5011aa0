import { isAbsolute, relative } from 'node:path';

/** A path as a message shows it: relative if it is below the current folder. */
export function displayPath(path: string): string {
  const below = relative(process.cwd(), path);
  return below.startsWith('..') || isAbsolute(below) ? path : below || '.';
}
