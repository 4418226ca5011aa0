import { inject, injectable } from '@adventkit/core';
import { Fault, labelOf, MissingInput, type Plugin, type PluginKey } from '@adventkit/core/host';
import { orFault } from '../../base/fault-of.js';
import { plural } from '../../base/text/quantities.js';
import { bold, dim, green, oneLine, red, yellow } from '../../base/text/style.js';
import { table } from '../../base/text/table.js';
import { Catalogue } from '../../services/catalogue.js';
import { Terminal } from '../../services/terminal.js';
import { brokenResult, type Result } from '../../solving/result.js';
import { includes, nothingSelected, type Selection } from '../../solving/selection.js';
import { shippedOf } from '../../solving/variants.js';
import { mark } from '../../views/day-report.js';
import { comparedParts } from './compare.js';
import { VariantComparisons, type ComparisonOptions } from './comparison.js';
import { differencesOf } from './differences.js';
import { resultFor } from './run.js';
import { shownRuns } from './secrecy.js';

/** A row of `aoc compare --all --json`. */
interface DayRow extends Partial<PluginKey> {
  /** Absent if the day could not be compared. */
  readonly agree?: boolean;
  readonly results: readonly Result[];
  readonly note?: string;
}

type Options = ComparisonOptions & { readonly reveal?: boolean; readonly json?: boolean };

/** `aoc compare` on a year or on everything: each of the user's days against the shipped one. */
@injectable()
export class CompareAll {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(VariantComparisons) private readonly comparisons: VariantComparisons,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async run(selection: Selection, options: Options): Promise<boolean> {
    const { terminal } = this;
    const registry = this.catalogue.of(selection);
    const own = registry.plugins.filter((plugin) => !plugin.shipped && includes(selection, plugin));
    const broken = registry.broken.filter((plugin) => includes(selection, plugin));
    if (own.length + broken.length === 0)
      throw new Fault(
        `${nothingSelected(registry, selection).message}, and \`aoc import\` brings in the solutions that you have`,
      );

    const days: DayRow[] = [];
    const lines: string[][] = [];
    for (const plugin of own) {
      const [row, cells] = await this.compare(plugin, shippedOf(registry.variantsOf(plugin)), options);
      days.push(row);
      lines.push([labelOf(plugin), oneLine(plugin.title), ...cells]);
    }
    for (const result of broken.map(brokenResult)) {
      days.push({
        year: result.year,
        day: result.day,
        variant: result.variant,
        agree: false,
        results: [result],
      });
      lines.push([result.folder!, '', mark(result), '', oneLine(result.error!.message)]);
    }

    const differing = days.filter(({ agree }) => agree === false);
    if (options.json) terminal.json({ days });
    else
      terminal.print(
        `${table([['Day', 'Title', '  Part 1', '  Part 2', ''].map(bold), ...lines])}\n${tally(days, differing)}`,
      );
    return differing.length === 0;
  }

  private async compare(
    plugin: Plugin,
    shipped: Plugin | undefined,
    options: Options,
  ): Promise<[DayRow, cells: string[]]> {
    const key = { year: plugin.year, day: plugin.day, variant: plugin.variant };
    const skipped = (note: string): [DayRow, string[]] => [
      { ...key, results: [], note },
      [dim('–'), '', dim(note)],
    ];
    if (!shipped) return skipped('adventkit has no solution to this day');
    const comparison = await orFault(() => this.comparisons.of(plugin, options, [plugin, shipped]));
    if (comparison instanceof MissingInput) return skipped('no input');
    if (comparison instanceof Fault) {
      const result: Result = { ...key, status: 'error', error: { message: comparison.message } };
      return [
        { ...key, agree: false, results: [result] },
        [mark(result), '', oneLine(comparison.message.split('\n')[0]!)],
      ];
    }

    const { runs, reference, input } = comparison;
    const suspect = runs[0]!;
    if (reference.results.some(({ error }) => error))
      return skipped(`the shipped day does not take ${input.name}`);
    const differences = differencesOf({ reference, suspect });
    const isUnread = (part: number): boolean => resultFor(suspect, part)?.reading?.certainty === 'guess';
    const cells = [1, 2].map((part) => {
      const result = resultFor(suspect, part);
      if (result?.answer === undefined) return result ? mark(result) : '';
      if (!differences.some((difference) => difference.part === part)) return green('✓');
      return isUnread(part) ? yellow('? not read') : red('✗ differs');
    });
    const results = shownRuns(comparison, options.reveal).flatMap((run) => run.results);
    const agree = differences.length === 0 && comparedParts(runs).length > 0;
    return [{ ...key, agree, results }, [...cells, input.isGenerated ? dim('on a generated input') : '']];
  }
}

function tally(days: readonly DayRow[], differing: readonly DayRow[]): string {
  const agreeing = days.filter(({ agree }) => agree).length;
  const text = `${agreeing} of ${plural(agreeing + differing.length, 'day')} agree with the shipped ones.`;
  const first = differing.find(({ day }) => day);
  return first ? `${text} \`aoc compare ${first.year} ${first.day} --shrink\` shows why one does not.` : text;
}
