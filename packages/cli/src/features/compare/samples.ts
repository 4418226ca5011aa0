// A wrong program is still right on some small inputs, and a misread line never is. So where the reading is not
// certain, it is learnt from the place at which the right answers to small inputs stand.
import type { Part } from '@adventkit/core/host';
import type { Control } from '../../services/control.js';
import { choose } from '../../solving/program/choice.js';
import type { Clues, Found } from '../../solving/program/output.js';
import type { Program } from '../../solving/program/program.js';
import type { Comparison } from './comparison.js';
import { answeredParts, answersOf, patienceFor, runOn, smallInput, type Run } from './run.js';

/** What the program printed on a small input, beside the right answers. */
export interface Sample {
  readonly right: ReadonlyMap<Part, string>;
  /** Both parts have one answer, which so does not show what a line is for. */
  readonly isShared: boolean;
  readonly clues: ReadonlyMap<Part, Clues>;
  readonly chosen: ReadonlyMap<Part, Found>;
  readonly stdout: string;
}

const SCALES = [0.02, 0.05, 0.01, 0.1, 0.005, 0.02, 0.05, 0.01];
/** A program that is slow on any input gets no more than the fewest runs once this time is over. */
const PATIENCE = { seconds: 15, fewestRuns: 4 };

export async function sample(
  run: Run,
  program: Program,
  { input: whole, reference, valid }: Comparison,
  control: Control,
): Promise<Sample[]> {
  const parts = answeredParts(reference);
  const inputs = (await valid.examples()).slice(0, 4);
  for (const [seed, scale] of SCALES.entries()) {
    const text = await valid.generate(seed + 1, scale, control);
    if (text !== undefined) inputs.push({ text, parts });
  }

  // A program may solve an example first, and so print that example's answer whatever its input.
  const onWhole = program.lastOutputOn(whole).clues;
  const isForThisInput = ([part, { place, answer }]: [Part, Found]): boolean =>
    answer.length < 3 ||
    !onWhole.get(part)?.all.some((found) => found.place === place && found.answer === answer);

  const samples: Sample[] = [];
  const limits = { ...control, timeoutSeconds: patienceFor(run, control.timeoutSeconds) };
  const deadline = performance.now() + PATIENCE.seconds * 1000;
  let timeouts = 0;
  for (const { text, parts: own } of inputs) {
    const input = smallInput(text);
    const all = answersOf(await runOn(reference, input, parts, control));
    const right = new Map([...all].filter(([part]) => own.includes(part)));
    const isShared = all.size > 1 && all.get(1) === all.get(2);
    for (const launcher of program.launchers) {
      const { finished, clues } = await program.print(launcher, input, limits);
      const wanted = new Map([...right].filter(([part]) => clues.has(part)));
      if (!finished.failure)
        samples.push({
          right: wanted,
          isShared,
          clues,
          chosen: new Map([...choose(clues, right, 1)].filter(isForThisInput)),
          stdout: finished.stdout,
        });
      if (finished.timedOut) timeouts++;
    }
    const isLate = samples.length >= PATIENCE.fewestRuns && performance.now() > deadline;
    if (timeouts > 1 || isLate || parts.every((part) => learntPlaces(samples, part).length > 0)) break;
  }
  return samples;
}

/** The places that have had the right answers, the surest first. A short one may stand anywhere by chance, so several must agree. */
export function learntPlaces(samples: readonly Sample[], part: Part): string[] {
  const answers = new Map<string, Set<string>>();
  for (const { right, isShared, chosen } of samples) {
    const found = chosen.get(part);
    const isTelling = found && found.answer === right.get(part) && !isShared;
    if (isTelling) answers.set(found.place, new Set(answers.get(found.place)).add(found.answer));
  }
  return [...answers]
    .map(([place, all]) => ({ place, weight: [...all].join('').length }))
    .filter(({ weight }) => weight >= 3)
    .sort((a, b) => b.weight - a.weight)
    .map(({ place }) => place);
}

/** The place of the only line that each small input brings, if its value is never a right answer. */
export function lonePlace(samples: readonly Sample[], part: Part): string | undefined {
  const values = samples
    .filter(({ right }) => right.has(part))
    .map(({ clues, right, stdout }) => {
      const found = stdout.trim().includes('\n') ? undefined : clues.get(part)?.all[0];
      return found && ![...right.values()].includes(found.answer) ? found.place : undefined;
    });
  return new Set(values).size === 1 ? values[0] : undefined;
}

/** Whether every small input gave some value at a place. */
export function isAlwaysFilled(samples: readonly Sample[], part: Part, place: string): boolean {
  return samples.every(({ clues }) => clues.get(part)?.all.some((found) => found.place === place) ?? true);
}

/** Whether most small inputs have a value at a place, and it is always this one. */
export function isConstant(samples: readonly Sample[], part: Part, { place, answer }: Found): boolean {
  const outputs = samples.flatMap(({ clues }) => clues.get(part) ?? []);
  const values = outputs.flatMap(({ all }) => all.find((found) => found.place === place) ?? []);
  return values.length > Math.max(outputs.length / 2, 1) && values.every((found) => found.answer === answer);
}

/** Whether two places have one value on every small input. */
export function isAlwaysAlike(samples: readonly Sample[], ...places: readonly string[]): boolean {
  return samples.every((each) => new Set(places.flatMap((place) => valueAt(each, place) ?? [])).size < 2);
}

export function valueAt({ clues }: Sample, place: string): string | undefined {
  return [...clues.values()].flatMap(({ all }) => all).find((found) => found.place === place)?.answer;
}
