import { sep } from 'node:path';
import { labelOf, partsOf, type Part, type PluginKey } from '@adventkit/core/host';
import { UsageError } from '../base/usage-error.js';
import { Catalogue } from '../services/catalogue.js';
import { Clock } from '../services/clock.js';
import { isProgram } from '../services/programs/program-days.js';
import { currentYear, lastSaved, nextDay } from '../solving/latest-day.js';
import {
  covers,
  isOneDay,
  readSelection,
  type Selection,
  type SelectionFlags,
  type Surroundings,
} from '../solving/selection.js';
import type { Use } from './command.js';

/** The day, the year or everything that a command's arguments select. */
export function selectionOf(flags: SelectionFlags & { part?: Part }, use: Use): Selection {
  const selection = readSelection(flags, surroundings(use));
  if (isOneDay(selection) && flags.part && !partsOf(selection).includes(flags.part)) {
    throw new UsageError(`${labelOf(selection)} is a last day, with one part`);
  }
  return selection;
}

/** As `selectionOf`, for a command that works on one day. */
export function dayOf(flags: SelectionFlags & { part?: Part }, use: Use): PluginKey {
  const isNamed = flags.year !== undefined || surroundings(use).pluginHere() !== undefined;
  const selection = selectionOf({ ...flags, all: !isNamed }, use);
  if (!isOneDay(selection)) throw new UsageError(`name one day, as in \`${selection.year ?? 2023} 4\``);
  return selection;
}

/** As `dayOf`, but a year or a day that is left out is inferred from the user's own days. */
export function likelyDayOf(
  flags: SelectionFlags & { part?: Part },
  use: Use,
  purpose: 'watch' | 'new',
): PluginKey {
  const isDay = flags.day === undefined && /^\d\d?$/.test(flags.year ?? '');
  const isYear = flags.day === undefined && /^\d{4}$/.test(flags.year ?? '');
  const isHere = flags.year === undefined && purpose === 'watch' && surroundings(use).pluginHere();
  if (isHere || (flags.year !== undefined && !isDay && !isYear)) return dayOf(flags, use);

  const now = use(Clock).now();
  const year = isYear ? selectionOf(flags, use).year : undefined;
  const own = use(Catalogue)
    .of({ year })
    .plugins.filter((plugin) => !plugin.shipped && covers({ year }, plugin));
  const key: PluginKey | undefined = isDay
    ? { year: currentYear(own, now), day: Number(flags.year) }
    : purpose === 'new'
      ? nextDay(own, now, year)
      : lastSaved(own);
  return dayOf(
    key
      ? { ...flags, year: String(key.year), day: String(key.day), variant: flags.variant ?? key.variant }
      : flags,
    use,
  );
}

function surroundings(use: Use): Surroundings {
  return {
    now: () => use(Clock).now(),
    pluginHere() {
      const { plugins, broken } = use(Catalogue).of();
      const here = [...plugins, ...broken].filter(({ folder }) =>
        (process.cwd() + sep).startsWith(folder + sep),
      );
      // Programs may share a folder, which then names none of them.
      const isShared =
        here.length > 1 ||
        plugins.some(
          (plugin) => plugin === here[0] && isProgram(plugin) && plugin.folder === plugin.program.root,
        );
      return isShared ? undefined : here[0];
    },
  };
}
