import { sourceOf } from '../input/loader.js';
import type { Part } from '../plugins/calendar.js';
import { Random } from '../random.js';
import type { Mistake } from './mistakes.js';
import { answerOfDay, performMistake } from './perform.js';

/** An input on which a mistake goes wrong. */
export interface SmallInput {
  readonly input: string;
  readonly wrong: string;
  readonly right: string;
}

/** How many seeds are tried at each scale, from the smallest. */
const TRIES = [
  { scale: 0.002, seeds: 40 },
  { scale: 0.005, seeds: 20 },
  { scale: 0.01, seeds: 20 },
  { scale: 0.02, seeds: 10 },
  { scale: 0.05, seeds: 10 },
  { scale: 0.1, seeds: 5 },
];

/**
 * The first small generated input that catches a mistake, or one line of it where that is enough.
 *
 * @param secret An answer that must not be given away, so no input that has it will do.
 */
export async function findSmallInput(
  mistake: Mistake,
  part: Part,
  generate: (random: Random, scale: number) => string | Promise<string>,
  secret?: string,
): Promise<SmallInput | undefined> {
  const rightOn = async (input: string): Promise<string | undefined> => {
    try {
      return await answerOfDay(mistake.Day, { source: sourceOf(input), part });
    } catch {
      // The day refuses it, or the loader does, as it does a blank line.
      return undefined;
    }
  };
  const catches = async (input: string, right: string | undefined): Promise<SmallInput | undefined> => {
    if (right === undefined || right === secret) return undefined;
    const wrong = await performMistake(mistake, { source: sourceOf(input), part }).catch(() => right);
    return wrong === right ? undefined : { input, wrong, right };
  };

  let seed = 0;
  for (const { scale, seeds } of TRIES) {
    for (const last = seed + seeds; seed < last;) {
      const input = (await generate(new Random(++seed), scale)).replace(/\n+$/, '');
      const found = await catches(input, await rightOn(input));
      if (!found) continue;
      for (const { line, right } of await termsOf(found, rightOn)) {
        const smaller = await catches(line, right);
        if (smaller) return smaller;
      }
      return found;
    }
  }
  return undefined;
}

/** If an answer is the sum of its lines' answers, then each line is a valid input. They come shortest first. */
async function termsOf(
  { input, right: total }: SmallInput,
  rightOn: (input: string) => Promise<string | undefined>,
): Promise<{ line: string; right: string }[]> {
  const terms = [];
  for (const line of input.includes('\n') ? input.split('\n') : []) {
    const right = await rightOn(line);
    if (right === undefined || !/^-?\d+$/.test(right)) return [];
    terms.push({ line, right });
  }
  const isSum = String(terms.reduce((sum, { right }) => sum + BigInt(right), 0n)) === total;
  return isSum ? terms.sort((a, b) => a.line.length - b.line.length) : [];
}
