import { Outline, type Choice } from './outline.js';

export interface Search {
  /** Whether an input shows the mistake. The caller keeps the best one that does, and throws to end the search. */
  readonly shows: (text: string, method: Method) => Promise<boolean>;
  /** An input from the day's generator, if it has one. */
  readonly generate: (seed: number, scale: number) => Promise<string | undefined>;
}

export type Method = 'a prefix of the input' | 'the generator' | 'dropping lines';

/** Few enough lines to work through by hand, so no reason to risk a method that may break a promise. */
const SMALL = 12;
const SCALES = [0.002, 0.005, 0.01, 0.015, 0.02, 0.03, 0.045, 0.055];
const SEEDS = 25;

/**
 * Looks for a small input that shows a mistake, safest methods first. Prefixes and generated inputs keep most of
 * a puzzle's promises. Dropping lines may not, so it runs only if the others leave too much.
 */
export async function shrink(text: string, search: Search): Promise<void> {
  const prefix = await shortestPrefix(text, search);
  const generated = await smallestGenerated(search, prefix.length);
  const best = generated ?? prefix;
  if (lineCount(best) > SMALL) await dropRecords(best, search);
}

export function lineCount(text: string): number {
  return text.split('\n').length;
}

/** Tries each short prefix, then ever longer ones. The reference may reject any, so it cannot bisect. */
async function shortestPrefix(text: string, { shows }: Search): Promise<string> {
  const outline = new Outline(text);
  for (let length = 1; length < outline.length; length += length < 4 * SMALL ? 1 : Math.ceil(length / 8)) {
    const prefix = outline.text(outline.prefix(length));
    if (await shows(prefix, 'a prefix of the input')) return prefix;
  }
  return text;
}

async function smallestGenerated(
  { shows, generate }: Search,
  shorterThan: number,
): Promise<string | undefined> {
  for (const [index, scale] of SCALES.entries()) {
    let isAnyShorter = false;
    for (let seed = index * SEEDS + 1; seed <= (index + 1) * SEEDS; seed++) {
      const text = await generate(seed, scale);
      if (text === undefined) return undefined;
      if (text.length >= shorterThan) continue;
      isAnyShorter = true;
      if (await shows(text, 'the generator')) return text;
    }
    if (!isAnyShorter) return undefined;
  }
  return undefined;
}

/** Delta debugging: drops runs of records, ever shorter ones, and starts over until nothing more can go. */
async function dropRecords(text: string, { shows }: Search): Promise<void> {
  const outline = new Outline(text);
  let choice: Choice = outline.whole;
  const dropRuns = async (section: number, run: number): Promise<void> => {
    for (let start = 0; start < choice[section]!.length;) {
      const smaller = choice.with(section, choice[section]!.toSpliced(start, run));
      if (smaller[section]!.length > 0 && (await shows(outline.text(smaller), 'dropping lines')))
        choice = smaller;
      else start += run;
    }
  };

  for (let before: Choice | undefined; choice !== before;) {
    before = choice;
    for (const section of choice.keys()) {
      for (let run = choice[section]!.length >> 1; run > 0; run >>= 1) await dropRuns(section, run);
    }
  }
}
