import { untilStopped } from './budget.js';
import {
  differencesOf,
  isFailure,
  isOtherPartsAnswer,
  isSurelyRead,
  type Difference,
  type Disagreement,
} from './differences.js';
import type { Failed, Hunted } from './failures.js';
import { answeredParts, isProgramRun } from './run.js';
import { isSeconded } from './second-opinion.js';
import { METHODS, type Method } from './shrinking/methods.js';
import { SCALES } from './shrinking/shrink.js';
import type { Trial } from './trials.js';
import type { PartExample } from './valid-inputs.js';
import { WIDTH, type Searching } from './witness.js';

/** A valid input on which two solutions differ. */
export interface Catch extends Trial, Disagreement {
  readonly method: Method;
  readonly scale: number;
}

/** Where to look. */
export interface Ground {
  readonly scales: readonly number[];
  readonly count: number;
  /** Which of the day's examples come first: those that are laid out as real inputs are, or all. */
  readonly examples?: 'typical' | 'all';
  /** By `performance.now()`. */
  readonly deadline: number;
}

/** After so many timeouts and no right answer, more inputs would only time out too. */
const MOST_HUNG = 6;

export const EVERY_SIZE = { scales: SCALES, count: 400 };
export const SMALL_SIZES = { scales: SCALES.slice(0, 4), count: 120 };
export const REAL_SIZE = { scales: [1], count: 12 };

/**
 * Tries valid inputs until the two differ on one. A program's failure is no find, since it may rightly expect an
 * input of a real size.
 */
export async function hunt(
  ground: Ground,
  { trials, valid, isForEitherPart, control, terminal }: Searching,
): Promise<Hunted & { found?: Catch }> {
  const { pMapIterable } = await import('p-map');
  let examples: PartExample[] = [];
  const [agreed, hung, crashed]: [Trial[], Failed[], Failed[]] = [[], [], []];
  const attempt = async (index: number): Promise<Catch | undefined> => {
    const example = examples[index];
    const scale = example ? 0 : ground.scales[(index - examples.length) % ground.scales.length]!;
    // The first seed at a real size is the input that stands in for the user's.
    const text = example?.text ?? (await valid.generate(index + (scale === 1 ? 2 : 1), scale, control));
    terminal.status(`${trials.count} inputs tried, and none shows a difference. Ctrl-C stops`);
    const trial = text === undefined ? undefined : await trials.try(text, example?.parts);
    if (!trial) return undefined;
    const differences = differencesOf(trial);
    const counts = (difference: Difference): boolean =>
      isFailure(difference)
        ? !isProgramRun(trial.suspect)
        : isSurelyRead(trial, difference) && !(isForEitherPart && isOtherPartsAnswer(trial, difference.part));
    const difference = differences.find(counts);
    if (differences.length === 0 && answeredParts(trial.suspect).length > 0) agreed.push(trial);
    const method = example ? METHODS.example : METHODS.generator;
    const failure = trials.suitsEveryPart(trial) ? differences.find(isFailure) : undefined;
    if (failure) (failure.kind === 'timeout' ? hung : crashed).push({ ...trial, method });
    const isFound = difference && (await isSeconded(trial, difference.part, method, control));
    return isFound ? { ...trial, difference, scale, method } : undefined;
  };

  let found: Catch | undefined;
  await untilStopped(control, async () => {
    if (ground.examples)
      examples = await (ground.examples === 'all' ? valid.examples() : valid.typicalExamples(control));
    const indices = Array.from({ length: examples.length + ground.count }, (_, index) => index);
    for await (found of pMapIterable(indices, attempt, { concurrency: WIDTH }))
      if (found || performance.now() > ground.deadline || (hung.length >= MOST_HUNG && agreed.length === 0))
        return;
  });
  return { found, agreed, hung, crashed };
}
