import { existsSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Puzzle } from './calendar.js';
import { messageOf } from '../fault.js';
import { isRecord, readJson } from './json.js';
import { howToRekey, keyOfFolder } from './rekey.js';
import { folderName, labelOf, readManifest, type Manifest, type PluginKey } from './manifest.js';

/** The variant under which a shipped day appears in a user's workspace. */
export const REFERENCE = 'reference';

export interface PluginFolder {
  readonly path: string;
  /** Its plugins come with adventkit. */
  readonly shipped?: boolean;
  /** Only its defaults are registered, each as the variant `reference`. */
  readonly asReference?: boolean;
  /** Only the plugins whose folders start with this are wanted. */
  readonly prefix?: string;
}

export interface Plugin extends Manifest {
  readonly folder: string;
  readonly shipped: boolean;
}

/** A folder that cannot be registered, with as much of its key as can be told. */
export interface BrokenPlugin extends Partial<PluginKey> {
  readonly folder: string;
  readonly cause: string;
}

/** The plugins in some folders. It reads manifests only, so no plugin's code can slow or break it. */
export class Registry {
  /** In calendar order, each day's default first. */
  readonly plugins: readonly Plugin[];
  readonly broken: BrokenPlugin[] = [];

  /** @param others Days that are no plugin's folder. A plugin with the same key takes the place of one. */
  constructor(
    folders: readonly PluginFolder[],
    others: { days: Plugin[]; broken: BrokenPlugin[] } = { days: [], broken: [] },
  ) {
    const byKey = new Map<string, Plugin>();
    for (const plugin of folders.flatMap((folder) => this.scan(folder))) {
      const holder = byKey.get(labelOf(plugin));
      if (!holder) byKey.set(labelOf(plugin), plugin);
      else if (holder.shipped && !plugin.shipped && !plugin.variant) {
        // One's own day takes the place of the shipped one, as it does in a workspace.
        const reference = { ...holder, variant: REFERENCE };
        byKey.set(labelOf(plugin), plugin).set(labelOf(reference), reference);
      } else if (holder.folder !== plugin.folder) {
        // A copy is meant for the day that its folder is named after.
        const cause = `duplicate key: ${holder.folder} is ${labelOf(plugin)} too. ${howToRekey(plugin)}`;
        this.broken.push({ ...plugin, ...keyOfFolder(plugin.folder), cause });
      }
    }
    for (const day of others.days) {
      const title = byKey.get(labelOf({ ...day, variant: REFERENCE }))?.title ?? day.title;
      if (!byKey.has(labelOf(day))) byKey.set(labelOf(day), { ...day, title });
    }
    this.broken.push(...others.broken.filter((day) => !byKey.has(labelOf(day as PluginKey))));
    this.plugins = [...byKey.values()].sort(inCalendarOrder);
  }

  variantsOf({ year, day }: Puzzle): Plugin[] {
    return this.plugins.filter((plugin) => plugin.year === year && plugin.day === day);
  }

  /** A folder's plugins. Those named after their key come first, so a half-edited copy is the duplicate. */
  private scan({ path, shipped = false, asReference, prefix = '' }: PluginFolder): Plugin[] {
    const named: Plugin[] = [];
    const others: Plugin[] = [];
    for (const name of existsSync(path) ? readdirSync(path).sort() : []) {
      if (!name.startsWith(prefix)) continue;
      const folder = path + sep + name;
      let packageJson: unknown;
      try {
        if (name.startsWith('.') || name === 'node_modules') continue;
        packageJson = readJson(`${folder}${sep}package.json`);
        // Switching branches leaves folders with nothing but build output.
        if (packageJson === undefined && !existsSync(join(folder, 'src'))) continue;
        const plugin = { ...readManifest(packageJson), folder, shipped };
        if (!asReference) (name === folderName(plugin) ? named : others).push(plugin);
        else if (!plugin.variant) named.push({ ...plugin, variant: REFERENCE });
      } catch (error) {
        this.broken.push({ ...guessKey(folder, packageJson), folder, cause: messageOf(error) });
      }
    }
    return [...named, ...others];
  }
}

/** Which day a broken plugin was meant for, so that running that day reports it. */
function guessKey(folder: string, packageJson: unknown): Partial<PluginKey> {
  const { year, day, variant } = isRecord(packageJson) && isRecord(packageJson.aoc) ? packageJson.aoc : {};
  if (typeof year === 'number' && typeof day === 'number') {
    return { year, day, variant: typeof variant === 'string' ? variant : undefined };
  }
  return keyOfFolder(folder) ?? {};
}

function inCalendarOrder(a: Plugin, b: Plugin): number {
  return a.year - b.year || a.day - b.day || ((a.variant ?? '') < (b.variant ?? '') ? -1 : 1);
}
