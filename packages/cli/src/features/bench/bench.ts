import { inject, injectable } from '@adventkit/core';
import { labelOf, MissingInput, REFERENCE } from '@adventkit/core/host';
import { faultOf } from '../../base/fault-of.js';
import { groupBy } from '../../base/group-by.js';
import { Catalogue } from '../../services/catalogue.js';
import { Terminal } from '../../services/terminal.js';
import { brokenResult } from '../../solving/result.js';
import { Runnables } from '../../solving/runnables.js';
import { includes, isOneDay, nothingSelected, type Selection } from '../../solving/selection.js';
import { CommonInput } from '../../solving/variants.js';
import { timeCharts, type DayTime } from '../../views/time-charts.js';
import { DayBench, type BenchOptions } from './bench-day.js';
import { benchMarkdown, benchText } from './bench-table.js';
import type { Benchmark } from './benchmark.js';
import { Readme } from './readme.js';

export interface BenchRequest extends BenchOptions {
  readonly file?: string;
  /** Rewrites the table in the workspace's README. */
  readonly readme?: boolean;
  readonly format: 'text' | 'json' | 'markdown';
}

/** `aoc bench`. */
@injectable()
export class Bench {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Runnables) private readonly runnables: Runnables,
    @inject(CommonInput) private readonly common: CommonInput,
    @inject(DayBench) private readonly days: DayBench,
    @inject(Readme) private readonly readme: Readme,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It says whether every selected variant was timed, apart from days that have no input. */
  async run(selection: Selection, request: BenchRequest): Promise<boolean> {
    const { terminal } = this;
    if (request.readme) this.readme.check();
    const registry = this.catalogue.of(selection);
    const isSelected = (key: Selection): boolean => includes(selection, key);
    const days = groupBy(registry.plugins.filter(isSelected), ({ year, day }) =>
      labelOf({ year, day }),
    ).filter(
      // A reference is only there to be measured against, unless it is named.
      (variants) => variants.some(({ variant }) => variant !== REFERENCE || selection.variant),
    );
    const broken = registry.broken.filter(isSelected);
    if (days.length + broken.length === 0) throw nothingSelected(registry, selection);

    const results: Benchmark[] = [];
    const add = (rows: Benchmark[]): void => {
      if (request.format === 'text')
        terminal.print((results.length > 0 ? '\n' : '') + benchText(rows, terminal.columns));
      results.push(...rows);
    };
    for (const variants of days) {
      const { year, day, title } = variants[0]!;
      terminal.status(`Timing ${labelOf({ year, day })}…`);
      const fault = await faultOf(async () => {
        const all = registry.variantsOf({ year, day }).map((plugin) => this.runnables.of(plugin));
        const input = await this.common.of(all, request.file, request);
        add(
          await this.days.run(
            all.filter(({ plugin }) => variants.includes(plugin)),
            input,
            request,
          ),
        );
      });
      if (fault instanceof MissingInput && !isOneDay(selection))
        terminal.note(`${labelOf({ year, day })} is skipped: no input`);
      else if (fault) add([{ year, day, title, error: { message: fault.message } }]);
    }
    for (const plugin of broken) add([brokenResult(plugin)]);

    const charts = request.format === 'text' && timeCharts(timesOf(results), terminal.columns);
    if (charts) terminal.print(`\n${charts}`);
    if (request.readme) terminal.note(await this.readme.update(results));
    if (request.format === 'json') terminal.json({ results });
    if (request.format === 'markdown') terminal.print(benchMarkdown(results));
    return !results.some(({ error }) => error);
  }
}

/** Each day's first variant that was timed. */
function timesOf(results: readonly Benchmark[]): DayTime[] {
  const timed = groupBy(
    results.filter(({ total }) => total),
    ({ year, day }) => `${year}/${day}`,
  );
  return timed.map(([row]) => ({ year: row!.year!, day: row!.day!, ns: row!.total!.medianNs }));
}
