import { setImmediate } from 'node:timers/promises';
import {
  prefixes,
  startsWithGrid,
  withoutItems,
  withoutRecords,
  withoutRowsAndColumns,
  withoutStretches,
  withSmallerNumbers,
  type Cut,
} from './cuts.js';
import { Layout } from './layout.js';
import { METHODS, type Method } from './methods.js';
import { Outline } from './outline.js';

/** Whether an input that was cut down is still like a real one. */
export type CutTest = (text: string) => Promise<boolean>;

export interface Search {
  /** Whether an input shows the mistake. It throws to end the search. */
  readonly shows: (text: string, method: Method) => Promise<boolean>;
  /** The puzzle's examples, shortest first. */
  readonly examples: readonly string[];
  /** An input from the day's generator, if it has one. */
  readonly generate: (seed: number, scale: number) => Promise<string | undefined>;
  /** The day's test for the cuts of an input. There is none if the day allows no cut. */
  readonly cutTestFor: (uncut: string) => Promise<CutTest | undefined>;
  /** Whether the reference's answer to a text is the sum of its answers to these pieces of it. */
  readonly addsUp: (text: string, pieces: readonly string[]) => Promise<boolean>;
  /** Told of each input that shows it better than any before. */
  readonly onBest: (text: string, method: Method) => void;
  /** The mistake is a crash, which almost any piece of a line may bring about. */
  readonly isCrash?: boolean;
  readonly signal?: AbortSignal;
  /** How many inputs to try at once. */
  readonly width: number;
}

/** Scales from the smallest that a generator knows to a real input's. */
export const SCALES = [0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.3, 1];

/** What can be worked through by hand. */
export const SMALL = { characters: 400, lines: 12 };
/** So small that no further cut is worth the risk of breaking a promise. */
const TINY = { characters: 80, lines: 6 };
/** The goal for a day with no generator, whose input is cut as far as it can be. */
const LEAST = { characters: 0, lines: 0 };
/** A longer line is taken for a list. */
const LONG_LINE = 160;
/** Each record of an input that is added up costs a run of the reference. */
const MOST_ADDED = 40;
const SEEDS_A_ROUND = 12;
const ROUNDS = 12;
const SPREAD = 6;

/**
 * Looks for a small input that shows a mistake, safest methods first. A generated input keeps the puzzle's
 * promises. A cut one may not, so it must at least keep the layout, and cutting stops as soon as it can.
 */
export async function shrink(whole: string, search: Search, isGenerated = false): Promise<void> {
  const samples = await samplesOf(search.generate, [...SCALES, ...SCALES.slice(0, 4)]);
  const layout = new Layout([whole, ...samples]);
  let best = whole;
  const keep = (text: string, method: Method): void => {
    if (text.length < best.length) search.onBest((best = text), method);
  };
  const cutDown = (text: string, goal: typeof SMALL): Promise<void> => cut(text, goal, layout, search, keep);
  const generated = async (round: number, longest: number): Promise<string | undefined> => {
    const inputs = await generateRound(search, round, Math.min(longest, best.length - 1));
    // A slow program has few runs, and its mistake may need more than the shortest inputs have.
    const first = await firstThatShows(spreadOver(inputs), METHODS.generator, search);
    if (first !== undefined) keep(first, METHODS.generator);
    const shorter = first === undefined ? inputs : inputs.slice(0, inputs.indexOf(first));
    const found = (await firstThatShows(shorter, METHODS.generator, search)) ?? first;
    if (found !== undefined) keep(found, METHODS.generator);
    return found;
  };

  // Records whose answers add up do not depend on one another, so one alone keeps every promise.
  const recordsOf = (text: string): string[] => new Outline(text, layout.isListOfBlocks).eachAlone();
  const keepOneRecord = async (): Promise<void> => {
    const records = recordsOf(best);
    if (records.length < 2 || records.length > SMALL.lines || !(await search.addsUp(best, records))) return;
    // A few records that are left of a cut input may add up by chance.
    const other = samples.find((text) => recordsOf(text).length > 2 && recordsOf(text).length <= MOST_ADDED);
    if (other !== undefined && !(await search.addsUp(other, recordsOf(other)))) return;
    const passes = await search.cutTestFor(best);
    const kept: string[] = [];
    for (const text of records) if (await passes?.(text)) kept.push(text);
    const alone = await firstThatShows(kept, METHODS.record, search);
    if (alone !== undefined) keep(alone, METHODS.record);
  };

  // An example that fails is where its owner would start. One that is laid out unlike real inputs has to wait,
  // since a right program may rely on what it lacks.
  const tryExamples = async (isTypical: boolean): Promise<boolean> => {
    const examples = search.examples.filter(
      (text) => text.length < best.length && layout.allows(text) === isTypical,
    );
    const found = await firstThatShows(examples, METHODS.example, search);
    if (found !== undefined) keep(found, METHODS.example);
    return found !== undefined && found.length <= SMALL.characters;
  };
  const hasGenerator = samples.length > 0;
  // A short example still has records that have nothing to do with the mistake.
  const trimExample = async (): Promise<void> => {
    await keepOneRecord();
    if (hasGenerator && !fits(best, TINY)) await generated(0, best.length / 2);
    await cutDown(best, TINY);
    await keepOneRecord();
  };
  if (await tryExamples(true)) return trimExample();

  for (let round = 0; hasGenerator && round < 2 && !fits(best, SMALL); round++)
    await generated(round, SMALL.characters);
  if (best.length > SMALL.characters && (await tryExamples(false))) return trimExample();
  // Some puzzles have no valid input so small, and any generated one is a better start than the real one.
  if (hasGenerator && best === whole) await generated(0, whole.length / 4);
  if (best === whole && !isGenerated) {
    const prefix = await firstThatShows(allowed(prefixes, whole, layout, search), METHODS.prefix, search);
    if (prefix !== undefined) keep(prefix, METHODS.prefix);
  }
  // What is cut from a real input has no promises left to lose.
  await cutDown(best, hasGenerator ? TINY : LEAST);

  for (let round = 2; hasGenerator && round < ROUNDS && !fits(best, SMALL); round++) {
    const found = await generated(round, round % 2 === 0 ? SMALL.characters : Infinity);
    if (found !== undefined) await cutDown(found, TINY);
  }
  // Where the puzzle fixes a small size, another input of that size still helps, since its answer may be shown.
  if (hasGenerator && best === whole && !isGenerated && whole.length <= SMALL.characters) {
    const inputs = await generateRound(search, 0, SMALL.characters);
    const found = await firstThatShows(inputs, METHODS.generator, search);
    if (found !== undefined) search.onBest((best = found), METHODS.generator);
  }
  await keepOneRecord();
}

/** An input of each scale. They are made in turn, since each that is made at the same time needs a process of its own. */
export async function samplesOf(generate: Search['generate'], scales: readonly number[]): Promise<string[]> {
  const samples: string[] = [];
  for (const [index, scale] of scales.entries()) {
    const text = await generate(index + 1, scale);
    if (text !== undefined) samples.push(text);
  }
  return samples;
}

export function lineCount(text: string): number {
  return text.split('\n').length;
}

function fits(text: string, { characters, lines }: typeof SMALL): boolean {
  return text.length <= characters && lineCount(text) <= lines;
}

function hasLongLine(text: string): boolean {
  return text.split('\n').some(({ length }) => length > LONG_LINE);
}

/** Applies each cut for as long as it helps, and starts over until none does. */
async function cut(
  start: string,
  goal: typeof SMALL,
  layout: Layout,
  search: Search,
  keep: Search['onBest'],
): Promise<void> {
  const cuts: [Cut, Method][] = [
    [withoutStretches, METHODS.lines],
    [layout.isGrid ? withoutRowsAndColumns : () => [], METHODS.lines],
    [(text) => withoutRecords(text, layout.isListOfBlocks), METHODS.lines],
    [withoutItems, METHODS.items],
    [(text) => withSmallerNumbers(text, layout.constants), METHODS.numbers],
  ];
  // A small grid is one picture, whose every row may be a wall or the only way through.
  const isDone = (text: string): boolean =>
    fits(text, goal) || (text.length <= SMALL.characters && startsWithGrid(text) && text.includes('#'));
  // Lines often refer to one another, so cutting within them is the likeliest to break a promise. In a small input, that
  // risk is taken only for a long list.
  const isWorthIt = (text: string, method: Method): boolean =>
    method === METHODS.lines ||
    text.length > SMALL.characters ||
    (!search.isCrash && (goal === LEAST || (method === METHODS.items && hasLongLine(text))));
  let text = start;
  for (let before: string | undefined; text !== before;) {
    before = text;
    for (const [candidatesOf, method] of cuts) {
      while (!isDone(text) && isWorthIt(text, method)) {
        const smaller = await firstThatShows(allowed(candidatesOf, text, layout, search), method, search);
        if (smaller === undefined) break;
        keep((text = smaller), method);
      }
    }
  }
}

/** Fresh inputs of the small scales, shortest first. */
export async function generateRound(
  { generate }: Pick<Search, 'generate'>,
  round: number,
  longest: number,
): Promise<string[]> {
  const inputs: string[] = [];
  for (const scale of SCALES) {
    const before = inputs.length;
    for (let seed = round * SEEDS_A_ROUND + 1; seed <= (round + 1) * SEEDS_A_ROUND; seed++) {
      const text = await generate(seed + 1000 * SCALES.indexOf(scale), scale);
      if (text !== undefined && text.length <= longest) inputs.push(text);
      else if (text === undefined || text.length > 4 * longest) break;
    }
    if (inputs.length === before) break;
  }
  return inputs.sort((a, b) => a.length - b.length);
}

/** A few of the inputs, in even steps from the first to the last. */
function spreadOver(inputs: readonly string[]): readonly string[] {
  if (inputs.length <= SPREAD) return inputs;
  const step = (inputs.length - 1) / (SPREAD - 1);
  return Array.from({ length: SPREAD }, (_, nth) => inputs[Math.round(nth * step)]!);
}

/** A long input has very many cuts that the layout forbids, and the budget and Ctrl-C must get their turn among them. */
async function* allowed(
  candidatesOf: Cut,
  from: string,
  layout: Layout,
  { cutTestFor, signal }: Search,
): AsyncGenerator<string> {
  const passes = await cutTestFor(from);
  if (!passes) return;
  for (const text of candidatesOf(from)) {
    await setImmediate(undefined, { signal });
    if (layout.allows(text) && (await passes(text))) yield text;
  }
}

/** Tries several at once, and still gives the first in their order. */
async function firstThatShows(
  candidates: Iterable<string> | AsyncIterable<string>,
  method: Method,
  { shows, width }: Search,
): Promise<string | undefined> {
  const { pMapIterable } = await import('p-map');
  const verdicts = pMapIterable(
    candidates,
    async (text) => ((await shows(text, method)) ? text : undefined),
    { concurrency: width },
  );
  for await (const text of verdicts) if (text !== undefined) return text;
  return undefined;
}
