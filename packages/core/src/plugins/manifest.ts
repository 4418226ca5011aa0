import { calendarFault, type Puzzle } from './calendar.js';
import { Fault } from '../fault.js';
import { isRecord } from './json.js';

/** The newest plugin API that this release runs. */
export const API_LEVEL = 1;

/** What reports and `--variant` call the plugin that has no variant. */
export const DEFAULT = 'default';

export interface PluginKey extends Puzzle {
  /** Absent for a day's default. */
  readonly variant?: string;
}

export interface Manifest extends PluginKey {
  readonly title: string;
}

/** Reads the `aoc` field of a plugin's package.json. */
export function readManifest(packageJson: unknown): Manifest {
  const manifest = isRecord(packageJson) ? packageJson.aoc : undefined;
  if (!isRecord(manifest)) {
    throw new Fault('package.json needs "aoc": { "api": 1, "year": …, "day": …, "title": … }');
  }
  const { api, year, day, title, variant } = manifest;
  if (!isInteger(api) || api < 1) throw wrong('api', api, `a whole number, such as ${API_LEVEL}`);
  if (api > API_LEVEL) {
    throw new Fault(`it needs plugin api ${api}, and this adventkit has api ${API_LEVEL}. Upgrade adventkit`);
  }
  if (!isInteger(year)) throw wrong('year', year, 'a whole number');
  if (!isInteger(day)) throw wrong('day', day, 'a whole number');
  const impossible = calendarFault(year, day);
  if (impossible) throw new Fault(`in package.json, ${impossible}`);
  if (typeof title !== 'string') throw wrong('title', title, 'a string');
  if (variant === undefined) return { year, day, title };
  if (!isVariantName(variant))
    throw wrong('variant', variant, `a name of letters, digits and dashes, other than "${DEFAULT}"`);
  return { year, day, title, variant };
}

export function isVariantName(name: unknown): name is string {
  return typeof name === 'string' && name !== DEFAULT && /^[a-z\d][\w-]{0,39}$/i.test(name);
}

/** The folder in which a plugin belongs, such as `2023-04-plain`. */
export function folderName({ year, day, variant }: PluginKey): string {
  return `${year}-${String(day).padStart(2, '0')}${variant ? `-${variant}` : ''}`;
}

/** A plugin's name in messages, such as `2023/4 plain`. */
export function labelOf({ year, day, variant }: PluginKey): string {
  return `${year}/${day}${variant ? ` ${variant}` : ''}`;
}

function isInteger(value: unknown): value is number {
  return Number.isInteger(value);
}

function wrong(key: string, value: unknown, wanted: string): Fault {
  return new Fault(
    `aoc.${key} in package.json must be ${wanted}, but it is ${JSON.stringify(value) ?? 'missing'}`,
  );
}
