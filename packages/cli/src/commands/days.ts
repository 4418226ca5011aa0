import { sep } from 'node:path';
import { labelOf, partsOf, type Part, type PluginKey } from '@adventkit/core/host';
import { UsageError } from '../base/usage-error.js';
import { Catalogue } from '../services/catalogue.js';
import { Clock } from '../services/clock.js';
import {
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

function surroundings(use: Use): Surroundings {
  return {
    now: () => use(Clock).now(),
    pluginHere() {
      const { plugins, broken } = use(Catalogue).of();
      return [...plugins, ...broken].find(({ folder }) => (process.cwd() + sep).startsWith(folder + sep));
    },
  };
}
