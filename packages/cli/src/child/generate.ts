import { Random } from '@adventkit/core';
import { Fault } from '@adventkit/core/host';
import { evaluate } from './load.js';
import type { CutVerdict, JobOf } from './protocol.js';

export async function generate({ bundle, seed, scale }: JobOf<'generate'>): Promise<string | null> {
  const generator = evaluate(bundle).generate;
  if (typeof generator !== 'function') return null;
  const text = await (generator as (random: Random, scale: number) => unknown)(new Random(seed), scale);
  if (typeof text !== 'string') throw new Fault('`generate` must return the input as a string');
  return text;
}

export function judgeCut({ bundle, text }: JobOf<'judge-cut'>): CutVerdict {
  const rule = evaluate(bundle).allowsCut;
  if (typeof rule !== 'function') return rule === false ? 'never cut' : 'no rule';
  return (rule as (text: string) => unknown)(text) ? 'keeps' : 'breaks';
}
