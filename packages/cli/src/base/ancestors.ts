import { dirname } from 'node:path';

/** A folder and all that hold it, nearest first. */
export function ancestors(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...ancestors(dirname(folder))];
}
