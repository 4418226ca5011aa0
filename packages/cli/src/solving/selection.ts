import { basename } from 'node:path';
import {
  calendarFault,
  DEFAULT,
  Fault,
  folderName,
  howToRekey,
  labelOf,
  newestPuzzle,
  REFERENCE,
  unlockTime,
  type BrokenPlugin,
  type Plugin,
  type PluginKey,
  type Puzzle,
  type Registry,
} from '@adventkit/core/host';
import { UsageError } from '../base/usage-error.js';
import { describeBroken } from '../services/catalogue.js';

/** A day, a year, or with neither everything. */
export type Selection = Partial<PluginKey>;

export interface SelectionFlags {
  readonly year?: string;
  readonly day?: string;
  readonly all?: boolean;
  readonly variant?: string;
}

/** What a selection with no numbers in it depends on. */
export interface Surroundings {
  now(): number;
  /** The plugin that holds the current folder. */
  pluginHere(): Selection | undefined;
}

/** Reads `2023 4`, `2023/4`, `2023`, `today` or `--all`. With none of them, it is the plugin here. */
export function readSelection(flags: SelectionFlags, surroundings: Surroundings): Selection {
  const { variant } = flags;
  if (flags.year === undefined) {
    if (flags.all) return { variant };
    const here = surroundings.pluginHere();
    if (here?.day) return { year: here.year, day: here.day, variant: variant ?? here.variant };
    throw new UsageError('name a day, as in `2023 4`, or a year, or give --all');
  }
  if (flags.all) throw new UsageError('give either a year or --all');

  const words = [flags.year, flags.day].filter((word) => word !== undefined).join('/');
  if (words === 'today') return { ...today(surroundings.now()), variant };
  const match = /^(\d+)(?:[/-](\d+))?$/.exec(words);
  if (!match)
    throw new UsageError(`"${words}" is not a year and a day. Write it as \`2023 4\` or \`2023/4\``);
  const year = Number(match[1]);
  const day = match[2] === undefined ? undefined : Number(match[2]);
  const impossible = calendarFault(year, day);
  if (impossible) throw new UsageError(impossible);
  return { year, day, variant };
}

/** The puzzle of the date at the site, where a day starts with its unlock. */
function today(now: number): Puzzle {
  const newest = newestPuzzle(now);
  if (now - unlockTime(newest) < 86_400_000) return newest;
  throw new UsageError(`there is no puzzle today. The newest is \`${newest.year} ${newest.day}\``);
}

export function isOneDay(selection: Selection): selection is PluginKey {
  return selection.day !== undefined;
}

export function covers({ year, day }: Selection, key: Partial<Puzzle>): boolean {
  return (year === undefined || year === key.year) && (day === undefined || day === key.day);
}

/** For a command that uses all of a day's variants, unless one is named. */
export function includes(selection: Selection, key: Selection): boolean {
  return (
    covers(selection, key) &&
    (selection.variant === undefined || selection.variant === (key.variant ?? DEFAULT))
  );
}

/** The selected plugins, which are defaults unless a variant is named, and the broken ones in their place. */
export function select(
  registry: Registry,
  selection: Selection,
): { plugins: Plugin[]; broken: BrokenPlugin[] } {
  const matches = (key: Selection): boolean =>
    includes({ ...selection, variant: selection.variant ?? DEFAULT }, key);
  const found = { plugins: registry.plugins.filter(matches), broken: registry.broken.filter(matches) };
  if (found.plugins.length + found.broken.length === 0) throw nothingSelected(registry, selection);
  return found;
}

/** One day's plugin, which must be sound. */
export function selectOne(registry: Registry, key: PluginKey): Plugin {
  const { plugins, broken } = select(registry, key);
  if (broken[0]) throw new Fault(describeBroken(broken[0]));
  return plugins[0]!;
}

export function nothingSelected(registry: Registry, selection: Selection): Fault {
  if (!isOneDay(selection)) {
    const variant = selection.variant ? ` with the variant "${selection.variant}"` : '';
    const year = selection.year ? ` for ${selection.year}` : '';
    return new Fault(`there is no plugin${year}${variant}. \`aoc new YEAR DAY\` makes one`);
  }
  const { year, day, variant } = selection;
  const copy = registry.plugins.find(
    ({ folder, shipped }) => !shipped && basename(folder) === folderName(selection),
  );
  if (copy)
    return new Fault(
      describeBroken({ ...copy, cause: `it says that it is ${labelOf(copy)}. ${howToRekey(copy)}` }),
    );
  const others = registry.variantsOf(selection).map((plugin) => plugin.variant ?? DEFAULT);
  const hint =
    others.join() === REFERENCE
      ? ', and --variant reference runs the shipped solution'
      : others.length > 0
        ? `; the day has ${others.join(', ')}`
        : '';
  const command = `aoc new ${year} ${day}${variant ? ` --variant ${variant}` : ''}`;
  return new Fault(`there is no plugin for ${labelOf(selection)}. \`${command}\` makes one${hint}`);
}
