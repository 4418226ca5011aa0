// The jobs on a plugin's second bundle, which holds its working and its mistakes.
import type { Random } from '@adventkit/core';
import {
  collectWork,
  findSmallInput,
  performMistake,
  performWorking,
  readWorkingFiles,
} from '@adventkit/core/host';
import { evaluate } from './load.js';
import { hostServices } from './output.js';
import type { JobOf, Returns } from './protocol.js';
import { ThreadPool } from './thread-pool.js';

type Kind = 'explain' | 'list-mistakes' | 'make-mistake' | 'catch-mistake';

export async function performOnWorking(job: JobOf<Kind>, bytes: Uint8Array): Promise<Returns[Kind]> {
  const generate = job.kind === 'catch-mistake' ? evaluate(job.day).generate : undefined;
  let exported = {};
  const works = collectWork(() => (exported = evaluate(job.bundle)));
  const { working, mistakes } = readWorkingFiles(exported);
  if (job.kind === 'list-mistakes')
    return mistakes.map(({ name, if: when, parts }) => ({ name, if: when, parts }));

  const mistake = job.kind === 'explain' ? undefined : mistakes.find(({ name }) => name === job.name);
  if (job.kind === 'catch-mistake') {
    if (typeof generate !== 'function') return null;
    const generator = generate as (random: Random, scale: number) => string;
    return (await findSmallInput(mistake!, job.part, generator, job.secret)) ?? null;
  }

  const pool = new ThreadPool(job.bundle, works);
  const { part, firstLine, overrides } = job;
  const replacements = hostServices(pool, { isQuiet: true });
  const question = { part, source: { bytes, firstLine }, overrides, replacements };
  try {
    if (job.kind === 'make-mistake') return await performMistake(mistake!, question).catch(() => null);
    return working ? await performWorking(working, question, job) : { kind: 'absent' };
  } finally {
    pool.close();
  }
}
