import { inject, injectable } from '@adventkit/core';
import { Fault, labelOf, type PluginKey } from '@adventkit/core/host';
import { Catalogue } from '../../services/catalogue.js';
import type { Control } from '../../services/control.js';
import { Terminal } from '../../services/terminal.js';
import { generateFrom } from '../../solving/generators.js';
import type { Generation } from '../../solving/runnable.js';
import { Runnables } from '../../solving/runnables.js';
import { nothingSelected, selectOne } from '../../solving/selection.js';

/** `aoc generate`. */
@injectable()
export class Generate {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Runnables) private readonly runnables: Runnables,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It uses the named variant's generator, or else any of the day's. */
  async run(key: PluginKey, generation: Generation, control: Control): Promise<boolean> {
    const registry = this.catalogue.of(key);
    const variants = registry.variantsOf(key);
    if (variants.length === 0) throw nothingSelected(registry, key);
    const plugins = key.variant ? [selectOne(registry, key), ...variants] : variants;
    const text = await generateFrom(
      plugins.map((plugin) => this.runnables.of(plugin)),
      generation,
      control,
    );
    if (text === undefined) {
      throw new Fault(
        `${labelOf(key)} has no generator. Export \`generate(random, scale)\` from its src/index.ts`,
      );
    }
    this.terminal.print(text.replace(/\n$/, ''));
    return true;
  }
}
