import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { decodeText } from '../input/loader.js';
import type { PluginKey } from './manifest.js';

/** The key that a folder is named after, if it is. */
export function keyOfFolder(folder: string): PluginKey | undefined {
  const name = /^(\d{4})-(\d\d)(?:-(.+))?$/.exec(basename(folder));
  return name ? { year: Number(name[1]), day: Number(name[2]), variant: name[3] } : undefined;
}

/** Which lines of a copied plugin's package.json to change, and to what as far as its folder's name tells. */
export function howToRekey(plugin: PluginKey & { folder: string }): string {
  const path = join(plugin.folder, 'package.json');
  const text = decodeText(readFileSync(path));
  const lineOf = (key: string): number =>
    text.slice(0, text.indexOf(`"${key}"`, text.indexOf('"aoc"'))).split('\n').length;
  const meant = keyOfFolder(plugin.folder) ?? plugin;
  const changes = (['year', 'day', 'variant'] as const)
    .filter((key) => meant[key] !== plugin[key])
    .map((key) => {
      const [from, to] = [plugin, meant].map((values) => `"${key}": ${JSON.stringify(values[key])}`);
      if (plugin[key] === undefined) return `add ${to} at ${path}:${lineOf('day')}`;
      return `${meant[key] === undefined ? `remove ${from}` : `change ${from} to ${to}`} at ${path}:${lineOf(key)}`;
    });
  return `To mend it, ${changes.join(', and ') || `change "day", or add a "variant", at ${path}:${lineOf('day')}`}`;
}
