import { inject, injectable } from '@adventkit/core';
import { MissingInput, REFERENCE, sourceOf, type Plugin, type Source } from '@adventkit/core/host';
import type { Control } from '../services/solver/solver-process.js';
import { Store } from '../services/store/store.js';
import { Generators } from './generators.js';
import { Inputs, loadOrFail } from './inputs.js';

export interface NamedSource {
  readonly name: string;
  readonly source: Source;
}

export const GENERATED = 'a generated input';

/** The shipped solution among a day's variants. */
export function shippedOf(variants: readonly Plugin[]): Plugin | undefined {
  return variants.find(({ shipped, variant }) => shipped && (variant ?? REFERENCE) === REFERENCE);
}

/** The variant that the others are held to: the shipped solution if there is one, else the first. */
export function referenceOf(variants: readonly Plugin[]): Plugin {
  return shippedOf(variants) ?? variants[0]!;
}

/** The one input for all of a day's variants. */
@injectable()
export class CommonInput {
  constructor(
    @inject(Inputs) private readonly inputs: Inputs,
    @inject(Generators) private readonly generators: Generators,
    @inject(Store) private readonly store: Store,
  ) {}

  /** The file, else the stored input, else a generated one. */
  async of(variants: readonly Plugin[], file: string | undefined, control: Control): Promise<NamedSource> {
    const puzzle = variants[0]!;
    const input = this.inputs.of(puzzle, { file });
    if (file !== undefined || this.store.hasInput(puzzle))
      return { name: input.name, source: await loadOrFail(input) };
    const text = await this.generators.generate(
      [referenceOf(variants), ...variants],
      { seed: 1, scale: 1 },
      control,
    );
    if (text !== undefined) return { name: GENERATED, source: sourceOf(text) };
    throw new MissingInput(
      `${input.name} is missing, and the day has no generator. Save the input there, or give --input FILE`,
    );
  }
}
