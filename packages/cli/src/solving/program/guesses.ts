// The ways in which a program is tried where no usual one will do: with further arguments, or with replies.
import { textOf } from '@adventkit/core/host';
import type { Way } from '../../services/programs/programs-file.js';
import { argumentReaderOf, hasDayFlag, numbersTaken, partArguments, partSettings } from './arguments.js';
import { commandsWithNumbers, picksNumbers } from './only-numbers.js';
import { isSlow } from './outcomes.js';
import { answersIn, isGood, messageOf, type Probe, type Search, type Tried } from './probe.js';
import { remedied } from './remedies.js';
import { replyingByPart } from './replies.js';
import {
  commandsOf,
  directWays,
  foldersOf,
  guessedWays,
  isUseOf,
  openingMissed,
  type Subject,
} from './ways.js';

/** There are dozens of guesses, and some languages take seconds to start. */
const PATIENCE_MS = 60_000;

/**
 * A guessed number may mean something else to the program, such as a count of steps. Its answers would then be wrong
 * through no fault of its own, so such a guess counts only if it leads to a right answer, or the source says
 * what the number is.
 */
export async function guessedWay(probe: Probe, subject: Subject, search: Search): Promise<Tried | undefined> {
  const command = commandToGuessFor(probe, subject);
  if (!command) return undefined;
  const meant = numbersTaken(argumentReaderOf(subject));
  const deadline = performance.now() + PATIENCE_MS;
  let named: Tried | undefined;
  let byPart: Tried | undefined;
  for (const way of guessedWays(subject, command, search.ownInput)) {
    if (probe.isOutOfPatience || performance.now() > deadline) break;
    const first = await probe.attempt(way);
    const opening = openingMissed(subject, way, messageOf(first.outcomes));
    const tried = opening ? await probe.attempt(opening) : first;
    if (!isGood(tried)) continue;
    const guessed = numbersIn(way);
    const fixed = meant.includes('{part}') ? undefined : await withAnyWord(tried, probe, subject);
    if (fixed) return fixed;
    const isNamed = guessed.join() === meant.join();
    // The right answer to part 1 may only show that 1 is also the day's number.
    const isWhole = meant.includes('{part}') || !guessed.includes('{part}') || !messageOf(tried.outcomes);
    if (guessed.length === 0) return byPart ?? tried;
    if (!isWhole || !(await probe.isEverRight(tried.way))) {
      if (isNamed) named ??= tried;
    } else if (guessed.includes('{part}') && subject.puzzle.day <= 2 && !isNamed && !tried.isRight) {
      // What it printed for the other number may be another day's answer, or its usage.
      byPart ??= tried;
    } else if (!byPart || answersIn(tried.outcomes).length === 2) return tried;
  }
  return byPart ?? named;
}

/** It may want the numbers in another order, so such a way counts only if it leads to a right answer. */
export async function numbersWay(
  probe: Probe,
  subject: Subject,
  { input }: Search,
): Promise<Tried | undefined> {
  const command = subject.program.with === undefined ? commandToGuessFor(probe, subject) : undefined;
  if (!command) return undefined;
  const way = directWays(subject, command, foldersOf(subject)[0]!).at(-1);
  for (const words of way ? commandsWithNumbers(way.with!, subject.code.text, textOf(input.source)) : []) {
    const tried = await probe.attempt({ ...way, with: words });
    if (isGood(tried) && (await probe.isEverRight(tried.way))) return tried;
  }
  return undefined;
}

/** The usual command with the remedies that it has needed, if further arguments may help it. */
function commandToGuessFor(probe: Probe, subject: Subject): Way | undefined {
  const [usual] = commandsOf(subject);
  if (!usual || !probe.shipped) return undefined;
  const command = probe.attempts.reduce(
    (last, { way, outcomes }) => (isUseOf(last, way) && remedied(last, messageOf(outcomes), subject)) || last,
    usual,
  );
  // No argument helps a program that cannot start, and a slow one would take too long over them all, unless it is slow for
  // running every day.
  const isHopeless = ({ way, outcomes }: Tried): boolean =>
    (isUseOf(command, way) && /^the (build|program needs)/.test(messageOf(outcomes))) ||
    (outcomes.some(isSlow) && !hasDayFlag(subject.code));
  return probe.attempts.some(isHopeless) ? undefined : command;
}

/**
 * A program that gives one right answer whichever part it is told only wanted some word there. On days 1 and 2, that word
 * may be the day's number, which is tried later.
 */
async function withAnyWord(
  { way, outcomes, isRight }: Tried,
  probe: Probe,
  { puzzle }: Subject,
): Promise<Tried | undefined> {
  const [first, second] = answersIn(outcomes);
  if (!way.with!.includes('{part}') || first !== second || isRight || puzzle.day <= 2) return undefined;
  const tried = await probe.attempt({ ...way, with: way.with!.replace('{part}', '1') });
  return tried.isRight ? tried : undefined;
}

/** A program that answers only one part may have an argument or a setting for the part and a default for it, or ask for one reply. */
export async function withBothParts(found: Tried, probe: Probe, { code, program }: Subject): Promise<Tried> {
  const { way, outcomes } = found;
  const [only, second] = answersIn(outcomes);
  const isOneOfTwo = only !== undefined && second === undefined && outcomes.length === 2;
  if (!isOneOfTwo || program.with !== undefined || program.partFiles || way.with!.includes('{part}'))
    return found;
  // Go reads no flag that follows another argument.
  const commands = partArguments(code).flatMap((words) => [
    way.with + words,
    way.with!.replace(/ \{\}$/, `${words} {}`),
  ]);
  const set = partSettings(code).map((setting) => setting + way.with);
  for (const command of new Set([replyingByPart(way.with!), ...commands, ...set])) {
    const tried = await probe.attempt({ ...way, with: command });
    const answers = new Set(answersIn(tried.outcomes));
    if (tried.readsInput && answers.size === 2 && answers.has(only)) return tried;
  }
  return found;
}

/** Whether a way hands the program numbers that it may take for something else. */
export function guessesNumbers(way: Way): boolean {
  return numbersIn(way).length > 0 || picksNumbers(way.with!);
}

function numbersIn(way: Way): string[] {
  return way.with!.match(/\{(day|part)\}/g) ?? [];
}
