import type { App } from '../app.js';
import { plural } from '../render/quantities.js';
import { includes, describeBroken, type Selection } from '../selection.js';
import { faultOf } from '../fault-of.js';

/** `aoc build`: brings the selected plugins' builds up to date, all variants unless one is named. */
export async function buildPlugins(
  { registry, builder, terminal }: App,
  selection: Selection,
): Promise<boolean> {
  const isSelected = (key: Selection): boolean => includes(selection, key);
  const faults = await Promise.all(
    registry.plugins.filter(isSelected).map((plugin) => faultOf(() => builder.build(plugin))),
  );
  const problems = [
    ...registry.broken.filter(isSelected).map(describeBroken),
    ...faults.flatMap((fault) => fault?.message ?? []),
  ];
  for (const problem of problems) terminal.note(problem);
  terminal.print(`${plural(faults.filter((fault) => !fault).length, 'plugin')} built`);
  return problems.length === 0;
}
