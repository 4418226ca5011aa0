import { Random } from '@adventkit/core';
import { Fault } from '@adventkit/core/host';
import { evaluate } from './load.js';
import type { JobOf } from './protocol.js';

export async function generate({ bundle, seed, scale }: JobOf<'generate'>): Promise<string | null> {
  const generator = evaluate(bundle).generate;
  if (typeof generator !== 'function') return null;
  const text = await (generator as (random: Random, scale: number) => unknown)(new Random(seed), scale);
  if (typeof text !== 'string') throw new Fault('`generate` must return the input as a string');
  return text;
}

/** An input that does not keep the rule itself has nothing to lose, and what it lacks may be what shows the mistake. */
export function allowsCut({ bundle, text, from }: JobOf<'allows-cut'>): boolean {
  const rule = evaluate(bundle).allowsCut;
  if (typeof rule !== 'function') return rule !== false;
  const keeps = rule as (text: string) => unknown;
  return !!keeps(text) || !keeps(from);
}
