import { inject, injectable } from '@adventkit/core';
import { labelOf, REFERENCE, type Plugin, type Puzzle } from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import { faultOf } from '../../base/fault-of.js';
import { groupBy } from '../../base/group-by.js';
import { dim, oneLine, red, yellow } from '../../base/text/style.js';
import { table } from '../../base/text/table.js';
import { Catalogue, describeBroken } from '../../services/catalogue.js';
import { isProgram } from '../../services/programs/program-days.js';
import { Store } from '../../services/store/store.js';
import { Terminal } from '../../services/terminal.js';
import { covers, type Selection } from '../../solving/selection.js';
import { starsText, yearsOf } from '../../views/calendar.js';

interface Stars extends Puzzle {
  readonly stars: number;
}

/** `aoc list`. It reads manifests and stored answers, and no plugin's code. */
@injectable()
export class List {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Store) private readonly store: Store,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async run(selection: Selection, json = false): Promise<boolean> {
    const { store, terminal } = this;
    const registry = this.catalogue.of(selection);
    const isSelected = (key: Selection): boolean => covers(selection, key);
    const earned: Stars[] = [];
    const damaged: string[] = [];
    for (const puzzle of store.puzzles().filter(isSelected)) {
      const fault = await faultOf(() => earned.push({ ...puzzle, stars: store.stars(puzzle) }));
      if (fault) damaged.push(fault.message);
    }
    const starsOf = (puzzle: Puzzle): number => earned.find((day) => covers(puzzle, day))?.stars ?? 0;
    const plugins = registry.plugins.filter(isSelected).map((plugin) => ({
      ...plugin,
      program: undefined,
      file: isProgram(plugin) ? plugin.program.file : undefined,
      stars: starsOf(plugin),
    }));
    const broken = registry.broken.filter(isSelected);

    for (const message of damaged) terminal.warn(message);
    if (json) {
      terminal.json({ plugins, broken, stars: earned });
      return damaged.length === 0;
    }

    const own = plugins.filter(({ variant }) => variant !== REFERENCE);
    const rows = own.map((plugin) => [
      labelOf(plugin),
      oneLine(plugin.title),
      yellow('★'.repeat(plugin.stars)),
      dim(oneLine(displayPath(plugin.file ?? plugin.folder))),
    ]);
    terminal.print(table(rows) || 'There is no plugin yet. `aoc new YEAR DAY` makes one.');
    const years = yearsOf([...own, ...earned]);
    if (years.length > 0)
      terminal.print(`\n${starsText(years, starsOf)}\n${dim('      ★ both stars  ☆ one')}`);
    if (own.length < plugins.length)
      terminal.print(`\n${shippedText(plugins.filter((plugin) => !own.includes(plugin)))}`);
    for (const plugin of broken) terminal.print(`\n${red('✗')} ${describeBroken(plugin)}`);
    return damaged.length === 0;
  }
}

function shippedText(references: readonly Plugin[]): string {
  const lines = groupBy(references, ({ year }) => String(year)).map((days) => {
    const runs = groupBy(
      days.map(({ day }, index) => ({ day, run: day - index })),
      ({ run }) => String(run),
    );
    const spans = runs.map((run) => (run.length > 1 ? `${run[0]!.day}–${run.at(-1)!.day}` : run[0]!.day));
    return `${days[0]!.year}  ${days.length > 1 ? 'days' : 'day'} ${spans.join(', ')}`;
  });
  return [dim(`Shipped, as the variant ${REFERENCE}:`), ...lines].join('\n');
}
