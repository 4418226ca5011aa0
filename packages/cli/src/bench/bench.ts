import { labelOf, MissingInput, REFERENCE } from '@adventkit/core/host';
import type { App } from '../app.js';
import { benchMarkdown, benchText } from '../render/bench-table.js';
import { faultOf } from '../fault-of.js';
import { groupBy } from '../group-by.js';
import { brokenResult } from '../run/run-many.js';
import { commonInput } from '../run/variants.js';
import { includes, isOneDay, nothingSelected, type Selection } from '../selection.js';
import { benchDay, type Benchmark, type BenchOptions } from './bench-day.js';

export interface BenchRequest extends BenchOptions {
  readonly file?: string;
  readonly format: 'text' | 'json' | 'markdown';
}

/** `aoc bench`. It says whether every selected variant was timed, apart from days that have no input. */
export async function bench(app: App, selection: Selection, request: BenchRequest): Promise<boolean> {
  const { registry, terminal } = app;
  const isSelected = (key: Selection): boolean => includes(selection, key);
  const days = groupBy(registry.plugins.filter(isSelected), ({ year, day }) => labelOf({ year, day })).filter(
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
      const input = await commonInput(app, registry.variantsOf({ year, day }), request.file, request);
      add(await benchDay(app, variants, input, request));
    });
    if (fault instanceof MissingInput && !isOneDay(selection))
      terminal.note(`${labelOf({ year, day })} is skipped: no input`);
    else if (fault) add([{ year, day, title, error: { message: fault.message } }]);
  }
  for (const plugin of broken) add([brokenResult(plugin)]);

  if (request.format === 'json') terminal.json({ results });
  if (request.format === 'markdown') terminal.print(benchMarkdown(results));
  return !results.some(({ error }) => error);
}
