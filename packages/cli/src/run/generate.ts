import { Fault, labelOf, type Plugin, type PluginKey } from '@adventkit/core/host';
import type { App } from '../app.js';
import { nothingSelected, selectOne } from '../selection.js';
import type { Control } from '../solver/solver-process.js';

export interface Generation {
  readonly seed: number;
  readonly scale: number;
}

/** `aoc generate`: the named variant's generator, or else any of the day's. */
export async function printGenerated(
  app: App,
  key: PluginKey,
  generation: Generation,
  control: Control,
): Promise<boolean> {
  const variants = app.registry.variantsOf(key);
  if (variants.length === 0) throw nothingSelected(app.registry, key);
  const text = await generate(
    app,
    key.variant ? [selectOne(app.registry, key), ...variants] : variants,
    generation,
    control,
  );
  if (text === undefined) {
    throw new Fault(
      `${labelOf(key)} has no generator. Export \`generate(random, scale)\` from its src/index.ts`,
    );
  }
  app.terminal.print(text.replace(/\n$/, ''));
  return true;
}

/** An input from the first of these plugins that has a generator. One that is at fault gives way to the next. */
export async function generate(
  app: App,
  plugins: readonly Plugin[],
  { seed, scale }: Generation,
  control: Control,
): Promise<string | undefined> {
  let fault: Fault | undefined;
  for (const plugin of plugins) {
    try {
      const text = await app.solver.generate(await app.builder.build(plugin), seed, scale, control);
      if (text !== null) return text;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      fault ??= error;
    }
  }
  if (fault) throw fault;
  return undefined;
}
