import { inject, injectable } from '@adventkit/core';
import { MissingInput, REFERENCE, sourceOf, type Plugin } from '@adventkit/core/host';
import type { Control } from '../services/control.js';
import { Store } from '../services/store/store.js';
import { generateFrom } from './generators.js';
import { Inputs, loadOrFail } from './inputs.js';
import type { NamedSource, Runnable } from './runnable.js';

export interface ChosenInput extends NamedSource {
  /** The user has no input, so this one stands in for it. */
  readonly isGenerated?: boolean;
}

export function isShipped({ shipped, variant }: Plugin): boolean {
  return shipped && (variant ?? REFERENCE) === REFERENCE;
}

/** The shipped solution among a day's variants. */
export function shippedOf(variants: readonly Plugin[]): Plugin | undefined {
  return variants.find(isShipped);
}

/** The variant that the others are held to comes first: the shipped solution if there is one, else the default. */
export function referenceFirst(days: readonly Runnable[]): Runnable[] {
  return days.toSorted((a, b) => Number(isShipped(b.plugin)) - Number(isShipped(a.plugin)));
}

/** The one input for all of a day's variants. */
@injectable()
export class CommonInput {
  constructor(
    @inject(Inputs) private readonly inputs: Inputs,
    @inject(Store) private readonly store: Store,
  ) {}

  /** The file, else the stored input, else a generated one. */
  async of(variants: readonly Runnable[], file: string | undefined, control: Control): Promise<ChosenInput> {
    const puzzle = variants[0]!.plugin;
    const input = this.inputs.of(puzzle, { file });
    if (file !== undefined || this.store.hasInput(puzzle)) return loadOrFail(input);
    const text = await generateFrom(referenceFirst(variants), { seed: 1, scale: 1 }, control);
    if (text !== undefined) return { name: 'a generated input', source: sourceOf(text), isGenerated: true };
    throw new MissingInput(
      `${input.name} is missing, and the day has no generator. Save the input there, or give --input FILE`,
    );
  }
}
