// A program that prints only what it finds is silent when its search fails, as a module that only defines functions is.
import type { Way } from '../../../services/programs/programs-file.js';
import { PRINTED_NOTHING } from '../../../solving/program/outcomes.js';
import { messageOf, type Probe, type Tried } from '../../../solving/program/probe.js';
import { smallInput } from '../run.js';
import type { CallSearch } from './module-way.js';

/** The way in which a program that has printed nothing gives a right answer to some small input. */
export async function speakingWay(
  { way: silent, outcomes }: Tried,
  probe: Probe,
  search: CallSearch,
): Promise<Way | undefined> {
  if (!messageOf(outcomes).includes(PRINTED_NOTHING)) return undefined;
  const { valid, parts } = search;
  const texts = new Set((await valid.examples()).map(({ text }) => text));
  for (const text of await valid.fewSmall(parts[0]!, search)) texts.add(text);
  for (const command of new Set([silent.with!, silent.with!.replace(/ \{\}$/, '')])) {
    const way = { ...silent, with: command };
    for (const text of texts) {
      const { answers, right } = await probe.answersTo(way, smallInput(text), parts);
      if ([...answers].some(([part, answer]) => answer === right.get(part))) return way;
    }
  }
  return undefined;
}
