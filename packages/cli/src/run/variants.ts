import { MissingInput, REFERENCE, sourceOf, type Plugin, type Source } from '@adventkit/core/host';
import type { App } from '../app.js';
import type { Control } from '../solver/solver-process.js';
import { dayInput, loadOrFail } from './day-input.js';
import { generate } from './generate.js';

/** The variant that the others are held to: the shipped solution if there is one, else the first. */
export function referenceOf(variants: readonly Plugin[]): Plugin {
  return (
    variants.find(({ shipped, variant }) => shipped && (variant ?? REFERENCE) === REFERENCE) ?? variants[0]!
  );
}

/** The one input for all of a day's variants: the file, else the stored input, else a generated one. */
export async function commonInput(
  app: App,
  variants: readonly Plugin[],
  file: string | undefined,
  control: Control,
): Promise<{ name: string; source: Source }> {
  const puzzle = variants[0]!;
  const input = dayInput(app.store, puzzle, file);
  if (file !== undefined || app.store.hasInput(puzzle))
    return { name: input.name, source: await loadOrFail(input) };
  const text = await generate(app, [referenceOf(variants), ...variants], { seed: 1, scale: 1 }, control);
  if (text !== undefined) return { name: 'a generated input', source: sourceOf(text) };
  throw new MissingInput(
    `${input.name} is missing, and the day has no generator. Save the input there, or give --input FILE`,
  );
}
