import { daysIn, labelOf, partsOf, REFERENCE, type Puzzle } from '@adventkit/core/host';
import type { App } from './app.js';
import { dim, oneLine, red, yellow } from './render/style.js';
import { table } from './render/table.js';
import { covers, describeBroken, type Selection } from './selection.js';
import { acceptedFor } from './store/ledger.js';
import type { Store } from './store/store.js';
import { displayPath } from './workspace.js';
import { faultOf } from './fault-of.js';

interface Stars extends Puzzle {
  readonly stars: number;
}

/** `aoc list`. It reads manifests and stored answers, and no plugin's code. */
export async function list(
  { registry, store, terminal }: App,
  selection: Selection,
  json = false,
): Promise<boolean> {
  const isSelected = (key: Selection): boolean => covers(selection, key);
  const earned: Stars[] = [];
  const damaged: string[] = [];
  for (const puzzle of store.puzzles().filter(isSelected)) {
    const fault = await faultOf(() => earned.push({ ...puzzle, stars: countStars(store, puzzle) }));
    if (fault) damaged.push(fault.message);
  }
  const starsOf = (puzzle: Puzzle): number => earned.find((day) => covers(puzzle, day))?.stars ?? 0;
  const plugins = registry.plugins
    .filter(isSelected)
    .map((plugin) => ({ ...plugin, stars: starsOf(plugin) }));
  const broken = registry.broken.filter(isSelected);

  for (const message of damaged) terminal.warn(message);
  if (json) {
    terminal.json({ plugins, broken, stars: earned });
    return damaged.length === 0;
  }

  const rows = plugins.map((plugin) => [
    labelOf(plugin),
    oneLine(plugin.title),
    yellow('★'.repeat(plugin.stars)),
    plugin.variant === REFERENCE ? '' : dim(oneLine(displayPath(plugin.folder))),
  ]);
  terminal.print(table(rows) || 'There is no plugin yet. `aoc new YEAR DAY` makes one.');
  const own = plugins.filter(({ variant }) => variant !== REFERENCE);
  const years = [...new Set([...own, ...earned].map(({ year }) => year))].sort();
  if (years.length > 0) terminal.print(`\n${calendar(years, starsOf)}`);
  for (const plugin of broken) terminal.print(`\n${red('✗')} ${describeBroken(plugin)}`);
  return damaged.length === 0;
}

/** The stars that the site has shown, or one for each accepted answer to the stored input if those are more. */
function countStars(store: Store, puzzle: Puzzle): number {
  const ledger = store.ledger(puzzle);
  const input = store.inputHash(puzzle) ?? ledger.download?.input ?? '';
  return Math.max(
    ledger.stars ?? 0,
    partsOf(puzzle).filter((part) => acceptedFor(ledger, { part, input })).length,
  );
}

/** A line for each year, with its days in groups of five. */
function calendar(years: number[], starsOf: (puzzle: Puzzle) => number): string {
  const symbols = [dim('·'), yellow('☆'), yellow('★')];
  const rows = years.map((year) => {
    const stars = Array.from({ length: daysIn(year) }, (_, index) => starsOf({ year, day: index + 1 }));
    const days = stars.map((count, index) => `${index > 0 && index % 5 === 0 ? ' ' : ''}${symbols[count]}`);
    return [String(year), days.join(''), `${stars.reduce((a, b) => a + b)}/${2 * stars.length}`];
  });
  return `${table([['', dim('1     6     11    16    21')], ...rows], [2])}\n${dim('      ★ both stars  ☆ one')}`;
}
