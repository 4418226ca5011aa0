import type { Part } from '@adventkit/core/host';
import { isUnderName, type Clues, type Found } from './output.js';
import { gapBetween } from './values.js';

/** Among many values, a right answer this short may stand by chance. */
const SHORTEST_TELLING = 3;
const MUCH_NEARER = 10;
const ACCEPTED_CHANCE = 0.01;
const FEW_RIVALS = 10;
/** The place of a value in a line that is only a list of numbers. */
const LIST = /^"\[[# ]+\]"/;

/** Whether an output can be read with no help: each part is named, or there is one bare line for each. */
export function isClear(clues: ReadonlyMap<Part, Clues>): boolean {
  return [...clues.values()].every(({ likeliest, all }) =>
    likeliest ? likeliest.certainty !== 'guess' : all.length === 0,
  );
}

/**
 * Decides which value is each part's answer. It is the likeliest, unless another that could be is the right answer.
 * No value answers two parts.
 *
 * @param right The right answers, where they are known.
 * @param shortestInTable The shortest answer to part 1 that counts among many lines of one form.
 */
export function choose(
  clues: ReadonlyMap<Part, Clues>,
  right: ReadonlyMap<Part, string>,
  shortestInTable = SHORTEST_TELLING,
): Map<Part, Found> {
  const chosen = new Map<Part, Found>();
  const isFree = (found: Found): boolean => ![...chosen.values()].some(({ id }) => id === found.id);
  for (const [part, { likeliest, all }] of [...clues].reverse()) {
    const match = all.find(
      (found, rank) =>
        found.answer === right.get(part) &&
        isFree(found) &&
        (found === likeliest ||
          rank < 3 ||
          found.answer.length >= (found.isOneOfMany ? shortestInTable : SHORTEST_TELLING)) &&
        (found === likeliest || !isByChance(found, all)) &&
        // A count that goes one too far passes through the right answer on its way, unless it ends as the other part's.
        (!found.isOneOfMany || (part === 1 ? chosen.has(2) : likeliest?.answer === right.get(1))),
    );
    if (match) chosen.set(part, confirmed(match));
  }
  for (const [part, { likeliest }] of clues) {
    if (!chosen.has(part) && likeliest && isFree(likeliest)) chosen.set(part, likeliest);
  }
  return chosen;
}

/** In a dump of data, hundreds of numbers may have as many digits as the answer, and one of them is then likely to be it. */
function isByChance({ answer, line }: Found, all: readonly Found[]): boolean {
  const rivals = new Set(all.map((found) => found.answer).filter(({ length }) => length === answer.length));
  const isData = (line.match(/\d+/g)?.length ?? 0) > 2;
  return isData && rivals.size > Math.max(ACCEPTED_CHANCE * 10 ** answer.length, FEW_RIVALS);
}

/**
 * A lone value that is neither part's right answer is taken for part 1. This moves it to part 2 if that is the part
 * which is meant, or if it is much more like the answer to part 2.
 */
export function withLoneValuePlaced(
  chosen: Map<Part, Found>,
  right: ReadonlyMap<Part, string>,
  meant: Part | undefined,
): Map<Part, Found> {
  const lone = chosen.size === 1 ? chosen.get(1) : undefined;
  if (lone?.certainty !== 'guess' || isUnderName(lone)) return chosen;
  const gapTo = (part: Part): number => gapBetween(lone.answer, right.get(part));
  const isSecond = meant === undefined ? gapTo(2) + Math.log(MUCH_NEARER) < gapTo(1) : meant === 2;
  return isSecond ? new Map([[2, lone]]) : chosen;
}

/**
 * The values at places that are already known. If one is missing, the others may have moved, unless they are named,
 * right, or in other words than the missing one.
 *
 * @param right The right answers, where they are needed to tell what a run that broke off has printed.
 */
export function chooseAt(
  clues: ReadonlyMap<Part, Clues>,
  places: ReadonlyMap<Part, string>,
  right: ReadonlyMap<Part, string> = new Map(),
): Map<Part, Found> {
  const wanted = [...places].filter(([part]) => clues.has(part));
  const found = wanted.flatMap(([part, place]) => {
    const { all } = clues.get(part)!;
    // A program may print all that it has found as a list, which then has one item for a small input.
    const value =
      all.find((candidate) => candidate.place === place) ??
      withOtherName(all, place, [...places.values()]) ??
      (LIST.test(place) && wanted.length === 1
        ? all.findLast((only) => /^\[-?\d+\]$/.test(only.line.trim()))
        : undefined);
    return value ? [[part, value.answer === right.get(part) ? confirmed(value) : value] as const] : [];
  });
  // Two parts meet at one value when an answer that is usually a word has only digits, and so changes its form.
  const isWhole = new Set(found.map(([, { id }]) => id)).size === wanted.length;
  if (isWhole) return new Map(found);
  const moved = [...choose(clues, right)].filter(
    ([part, { certainty }]) => places.has(part) && certainty === 'confirmed',
  );
  const missing = wanted.find(([part]) => !found.some(([other]) => other === part))?.[1];
  const hasStayed = (value: Found): boolean =>
    isUnderName(value) ||
    (missing !== undefined && /[a-z]/i.test(formAt(value.place)) && formAt(value.place) !== formAt(missing));
  return new Map([...moved, ...found.filter(([, value]) => hasStayed(value))]);
}

/** The value on the only line that differs from the known one just in a name, as `Comet flew 35` does from `Vixen flew 46`. */
function withOtherName(all: readonly Found[], place: string, known: readonly string[]): Found | undefined {
  const unnamed = (each: string): string => each.replace(/\b[A-Z][a-z]+\b/g, 'Name');
  const hasOwnWords = /\b[a-z]{2}/.test(formAt(place));
  const alike = all.filter(
    (found) => !known.includes(found.place) && unnamed(found.place) === unnamed(place),
  );
  return hasOwnWords && new Set(alike.map(({ id }) => id)).size === 1 ? alike[0] : undefined;
}

/** The form of the line that a place names. */
function formAt(place: string): string {
  return place.slice(0, place.lastIndexOf('"') + 1);
}

function confirmed(found: Found): Found {
  return found.certainty === 'guess' ? { ...found, certainty: 'confirmed' } : found;
}
