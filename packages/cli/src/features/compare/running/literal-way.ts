// A program with its input written into it is run from a copy of its source, with another input in that place.
import { relative } from 'node:path';
import { sourceOf, textOf } from '@adventkit/core/host';
import { displayPath } from '../../../base/display-path.js';
import { reachedFrom } from '../../../services/programs/imports.js';
import { codeOf, type Code } from '../../../services/programs/languages.js';
import { literalsIn, pairsIn, type Literal } from '../../../services/programs/literals.js';
import type { Program } from '../../../services/programs/program-days.js';
import type { Way } from '../../../services/programs/programs-file.js';
import { formOf, typedNumbersIn } from '../../../services/programs/typed-numbers.js';
import { missesFile } from '../../../solving/program/failure-kind.js';
import { PRINTED_NOTHING } from '../../../solving/program/outcomes.js';
import { isRealInput } from '../../../solving/program/own-input.js';
import { answersIn, messageOf, Probe, type Tried } from '../../../solving/program/probe.js';
import type { Programs } from '../../../solving/program/programs.js';
import { ShippedAid } from '../../../solving/program/shipped-aid.js';
import type { Subject } from '../../../solving/program/ways.js';
import type { NamedSource, Runnable } from '../../../solving/runnable.js';
import { smallInput } from '../run.js';
import type { CallSearch } from './module-way.js';

/** So many literals are shown to the shipped day, and the program is run for so many that it accepts. */
const MOST = { shown: 60, run: 4 };
/** Many days accept any word or number. So a shorter text than this counts only on a day whose inputs are short. */
const LONG = 200;
const FEW_NUMBERS = 4;
const HOLDS_INPUT = /input|data/i;

/**
 * A program that is wrong on every input proves no short value to be its input. One that looks like an input is then taken, unproven.
 *
 * @param tried An attempt in which it did the same whatever it was handed.
 */
export async function withLiteral(
  subject: Subject,
  tried: Tried,
  programs: Programs,
  search: CallSearch,
): Promise<{ program: Program; isUnproven?: boolean } | undefined> {
  const shipped = programs.shipped(subject.puzzle);
  const message = messageOf(tried.outcomes);
  const hasNoInput =
    missesFile(message) || message.includes(PRINTED_NOTHING) || message.startsWith('the build');
  if (!shipped || hasNoInput) return undefined;
  const way = { ...tried.way, with: tried.way.with!.replace(/ \{\}$/, ''), reads: undefined };
  const shortest = search.input.source.bytes.length < 2 * LONG ? 0 : LONG;
  const generated = await generatedInputs(search);
  // Two small numbers of a generated input stand in many a source by chance, so only a file of the user's proves anything.
  const own = search.input.path === undefined ? undefined : textOf(search.input.source);
  // An input and the example below it also make a pair that the shipped day accepts, so pairs come last.
  const pairs = accepted(pairsIn(subject.code), shipped);
  const typed = typedInputs(subject.code, generated, tried, shipped, search);
  let lookalike: Program | undefined;
  for (const literals of [typed, acceptedLiterals(subject.code, shipped, shortest), pairs]) {
    let runs = 0;
    for await (const literal of literals) {
      const program = { ...subject.program, literal };
      const probe = new Probe(programs, { ...subject, program }, { ...search, input: inputIn(literal) });
      const mustBeRight = literals === pairs || (literal.text.length < LONG && literal.text !== own);
      const isProven =
        (await isItsInput(way, probe, search, mustBeRight)) &&
        !(literals === typed && mustBeRight && (await isRightByChance(way, probe, generated, search)));
      if (isProven) return { program: { ...program, ...way } };
      const isAlike = generated.some((text) => shapeOf(text) === shapeOf(literal.text));
      if (isAlike && (await probe.attempt(way)).readsInput) lookalike ??= { ...program, ...way };
      if (++runs === MOST.run) break;
    }
  }
  return lookalike && { program: lookalike, isUnproven: true };
}

/** A few generated inputs, on a day whose inputs are short. */
async function generatedInputs(search: CallSearch): Promise<string[]> {
  const texts: string[] = [];
  for (const seed of search.input.source.bytes.length < LONG ? [1, 2, 3, 4] : [])
    texts.push((await search.valid.generate(seed, 1, search)) ?? textOf(search.input.source));
  return texts;
}

/** In a list, the numbers may have any length. */
function shapeOf(text: string): string {
  const isList = text.split(/\d+/).length > FEW_NUMBERS + 1;
  return text
    .trimEnd()
    .replace(isList ? /\d+/g : /\d/g, '9')
    .replace(/[a-z]/g, 'a');
}

/** The runs of numbers in a source that make an input. The user's comes first, and then any that the program has got right. */
async function* typedInputs(
  code: Code,
  generated: readonly string[],
  tried: Tried,
  shipped: Runnable,
  search: CallSearch,
): AsyncGenerator<Literal> {
  const own = textOf(search.input.source);
  const form = formOf(generated);
  const literals = form ? typedNumbersIn(code, form) : [];
  yield* literals.filter(({ text }) => text === own);

  const [answers, aid] = [answersIn(tried.outcomes), new ShippedAid(shipped)];
  const unlikely: Literal[] = [];
  for (const literal of literals.filter(({ text }) => text !== own).slice(0, MOST.shown)) {
    const right = [...(await aid.answersTo(inputIn(literal), search)).values()];
    // A slow program has printed nothing yet.
    const isLikely = answers.length === 0 || right.some((answer) => answers.includes(answer));
    if (!(await isRealInput(inputIn(literal), shipped))) continue;
    if (isLikely) yield literal;
    else unlikely.push(literal);
  }
  yield* unlikely.slice(0, 1);
}

export function inputIn({ file, text }: Literal): NamedSource {
  return { name: `the input in ${displayPath(file)}`, source: sourceOf(text) };
}

/** The literals that the shipped day accepts, of a source and of those that it imports for their data. The longest is first. */
export function acceptedLiterals(
  { root, file }: Code,
  shipped: Runnable,
  shortest = LONG,
): AsyncGenerator<Literal> {
  const literals = [...reachedFrom([file], { root, file })]
    .filter((path) => path === file || HOLDS_INPUT.test(relative(root, path)))
    .flatMap((path) => literalsIn(codeOf(root, path)))
    .filter(({ text }) => text.length >= shortest)
    .sort((a, b) => b.text.length - a.text.length);
  return accepted(literals, shipped);
}

async function* accepted(literals: readonly Literal[], shipped: Runnable): AsyncGenerator<Literal> {
  for (const literal of literals.slice(0, MOST.shown))
    if (await isRealInput(inputIn(literal), shipped)) yield literal;
}

/** Another constant changes the result too, so only a right answer shows that a short one or a pair is the input. */
async function isItsInput(
  way: Way,
  probe: Probe,
  search: CallSearch,
  mustBeRight: boolean,
): Promise<boolean> {
  const { readsInput } = await probe.attempt(way);
  if (!readsInput) return false;
  if (await probe.isEverRight(way)) return true;
  if (mustBeRight) return false;
  // What is only the code between two strings does not survive being replaced.
  for (const part of search.parts)
    for (const text of await search.valid.fewSmall(part, search))
      if ((await probe.answersTo(way, smallInput(text), search.parts)).answers.size > 0) return true;
  return false;
}

/** Among the many runs of numbers in a table of constants, one may make an input that has one of the program's answers. */
async function isRightByChance(
  way: Way,
  probe: Probe,
  generated: readonly string[],
  { parts }: CallSearch,
): Promise<boolean> {
  const { isRight, outcomes } = await probe.attempt(way);
  if (isRight && answersIn(outcomes).length > 1) return false;
  for (const text of generated) {
    const { answers, right } = await probe.answersTo(way, smallInput(text), parts);
    const isNew = (answer: string): boolean => !answersIn(outcomes).includes(answer);
    if ([...answers].some(([part, answer]) => answer === right.get(part) && isNew(answer))) return false;
  }
  return true;
}
