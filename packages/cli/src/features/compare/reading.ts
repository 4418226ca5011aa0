// Settles where a program's answers stand in its output, so that a misread line never accuses it.
import { Fault, sourceOf, type Part } from '@adventkit/core/host';
import type { Control } from '../../services/control.js';
import { choose } from '../../solving/program/choice.js';
import type { Found } from '../../solving/program/output.js';
import type { Program } from '../../solving/program/program.js';
import { diagnose } from '../../solving/why/causes.js';
import type { Comparison } from './comparison.js';
import { answeredParts, answerOf, answersOf, patienceFor, resultFor, runOn, type Run } from './run.js';

/** What the program printed on a small input, beside the right answers. */
interface Sample {
  readonly right: ReadonlyMap<Part, string>;
  readonly chosen: ReadonlyMap<Part, Found>;
  readonly stdout: string;
}

const SAMPLE_SCALES = [0.02, 0.05, 0.01, 0.1, 0.005, 0.02, 0.05, 0.01];

/**
 * A wrong program is still right on some small inputs, and a misread line never is. So where the reading is not
 * certain, it is learnt from the place at which the right answers to small inputs stand.
 *
 * @returns The run on the whole input, read at those places.
 */
export async function settleReading(
  run: Run,
  program: Program,
  comparison: Comparison,
  control: Control,
): Promise<Run> {
  if (program.plugin.program.prints !== undefined) return run;
  const { reference, input } = comparison;
  const parts = answeredParts(reference);
  const isRight = (part: Part): boolean => answerOf(run, part) === answerOf(reference, part);
  const hasFailed = run.results.some(({ error }) => error);
  const output = program.lastOutputOn(input);
  const standsElsewhere = (part: Part): boolean =>
    !isRight(part) && mentions(output, answerOf(reference, part)!);
  const isUnsure = (part: Part): boolean => {
    const certainty = resultFor(run, part)?.reading?.certainty;
    return hasFailed ? certainty !== 'named' : certainty === 'guess' || standsElsewhere(part);
  };

  const places = new Map(
    parts.flatMap((part) => {
      const place = resultFor(run, part)?.reading?.place;
      return place && !isUnsure(part) ? [[part, place] as const] : [];
    }),
  );
  const unsure = parts.filter(isUnsure);
  // A wrong answer to one part may stand unread among other numbers, beside the right answer to the other.
  const mayBeUnread = places.size < parts.length && linesWithNumbers(output) > places.size;
  const needsSamples = unsure.length > 0 || mayBeUnread;
  const samples = needsSamples ? await sample(run, program, comparison, control) : [];
  // A lone line may turn out to be the other part's.
  for (const part of parts.filter((each) => !places.has(each))) {
    const place = learntPlace(samples, part);
    if (place && ![...places.values()].includes(place)) places.set(part, place);
  }

  for (const part of unsure.filter((each) => !places.has(each))) {
    const reading = resultFor(run, part)?.reading;
    const usual =
      reading ??
      samples.map(({ chosen }) => chosen.get(part)).find((found) => found && found.certainty !== 'guess');
    if (usual && [...places.values()].includes(usual.place)) continue;
    const isAlwaysThere = samples.every(
      ({ stdout, right }) => !right.has(part) || mentions(stdout, right.get(part)!),
    );
    if (!hasFailed && standsElsewhere(part) && isAlwaysThere)
      throw doubt(part, reading?.line, 'the right answer stands elsewhere in its output');
    const isAttempt = (place: string): boolean =>
      isOnlyValue(output, samples, place) || isNearMiss(answerOf(run, part), answerOf(reference, part));
    const isKnownMistake = async (): Promise<boolean> => {
      const wrong = { input, part, given: answerOf(run, part)!, right: answerOf(reference, part)! };
      return (await diagnose(reference.day, wrong, control, { findsInputs: false })).causes.some(
        ({ isOfDay }) => isOfDay,
      );
    };
    if (
      !hasFailed &&
      reading?.certainty === 'guess' &&
      !isAttempt(reading.place) &&
      !(await isKnownMistake())
    )
      throw doubt(part, reading.line, 'that line has not had the right answer on any small input');
    if (usual) places.set(part, usual.place);
  }

  program.places = places;
  const isAsRead = parts.every((part) => places.get(part) === resultFor(run, part)?.reading?.place);
  if (isAsRead || hasFailed) return run;
  const again = await runOn(run, input, parts, control);
  if (answeredParts(again).length > 0) return again;
  if (unsure.length === 0) {
    program.places = new Map([...places].filter(([part]) => answerOf(run, part) !== undefined));
    return run;
  }
  const [part] = answeredParts(run);
  const { line } = resultFor(run, part!)!.reading!;
  throw doubt(part!, line, 'on small inputs the answers stand on other lines');
}

async function sample(
  run: Run,
  program: Program,
  { reference, valid }: Comparison,
  control: Control,
): Promise<Sample[]> {
  const parts = answeredParts(reference);
  const inputs = (await valid.examples()).slice(0, 4);
  for (const [seed, scale] of SAMPLE_SCALES.entries()) {
    const text = await valid.generate(seed + 1, scale, control);
    if (text !== undefined) inputs.push({ text, parts });
  }

  const samples: Sample[] = [];
  const limits = { ...control, timeoutSeconds: patienceFor(run, control.timeoutSeconds) };
  let timeouts = 0;
  for (const { text, parts: own } of inputs) {
    const input = { name: 'a small input', source: sourceOf(text) };
    const right = answersOf(
      await runOn(
        reference,
        input,
        parts.filter((part) => own.includes(part)),
        control,
      ),
    );
    for (const launcher of program.launchers) {
      const { finished, clues } = await program.print(launcher, input, limits);
      const wanted = new Map([...right].filter(([part]) => clues.has(part)));
      if (!finished.failure)
        samples.push({ right: wanted, chosen: choose(clues, right, 1), stdout: finished.stdout });
      if (finished.timedOut) timeouts++;
    }
    if (timeouts > 1 || parts.every((part) => learntPlace(samples, part))) break;
  }
  return samples;
}

/** The place that has had the right answers. A short one may stand anywhere by chance, so several must agree. */
function learntPlace(samples: readonly Sample[], part: Part): string | undefined {
  const answers = new Map<string, Set<string>>();
  for (const { right, chosen } of samples) {
    const found = chosen.get(part);
    const isTelling =
      found && found.answer === right.get(part) && found.answer !== right.get(part === 1 ? 2 : 1);
    if (isTelling) answers.set(found.place, new Set(answers.get(found.place)).add(found.answer));
  }
  const weights = [...answers].map(([place, all]) => ({ place, weight: [...all].join('').length }));
  return weights.sort((a, b) => b.weight - a.weight).find(({ weight }) => weight >= 3)?.place;
}

/** A long number that is within half of the right answer is an attempt at it, whatever else is printed. */
function isNearMiss(answer = '', right = ''): boolean {
  return right.length > 2 && Math.abs(Number(answer) / Number(right) - 1) < 0.5;
}

/** With nothing else to take for it, a value is the answer even if it is never right. */
function isOnlyValue(output: string, samples: readonly Sample[], place: string): boolean {
  const isAlwaysRead = samples.every(({ chosen }) =>
    [...chosen.values()].some((found) => found.place === place),
  );
  return isAlwaysRead && linesWithNumbers(output) <= 2;
}

function linesWithNumbers(output: string): number {
  return output.split('\n').filter((line) => /\d/.test(line)).length;
}

/** Whether an answer stands in an output as a word of its own, other than as what the program says that it expects. */
function mentions(output: string, answer: string): boolean {
  const words = output
    .replace(/\b(expect\w*|should be|want\w*)\b.*/gi, '')
    .replace(/\b(part|day)\W?\d+/gi, '');
  return new RegExp(`(?<![\\w.-])${answer.replace(/[^\w]/g, '\\$&')}(?!\\w|\\.\\d*[1-9])`).test(words);
}

function doubt(part: Part, line: string | undefined, reason: string): Fault {
  const reading =
    line === undefined ? 'No line was read for it' : `It was read from "${line.trim().slice(-80)}"`;
  return new Fault(
    `the reading of part ${part} is in doubt, so your program was not judged. ${reading}, but ${reason}. Print the answer on a line such as "Part ${part}: 35", or name the program's file and say where it stands, as in --prints "answer is (?<part${part}>\\d+)"`,
  );
}
