// Some values in an output cannot be answers: those that are the same for every input, and the input's size.
import type { Part } from '@adventkit/core/host';
import { isUnderName, rowOf, type Found } from '../../solving/program/output.js';
import { isBareLineCount, isSizeOf } from './input-size.js';
import { isConstant } from './samples.js';
import type { Signs } from './signs.js';

/** In `Part 2: a delay of 35 gives severity 0`, it finds the value that depends on the input. */
export function varyingBesideConstant({ places, samples }: Signs, part: Part): Found | undefined {
  const free = places.free(part);
  const [likeliest] = free;
  if (!likeliest || !isUnderName(likeliest) || !isConstant(samples, part, likeliest)) return undefined;
  return free.find((found) => rowOf(found) === rowOf(likeliest) && !isConstant(samples, part, found));
}

/** A constant of one digit may be a wrong answer. A longer one is an example's answer, or a note of a refused one. */
export function constantsFor(signs: Signs, part: Part): Found[] {
  const free = signs.places.free(part);
  const constants = free.filter(
    (found) => !isUnderName(found) && !/^-?\d$/.test(found.answer) && isConstant(signs.samples, part, found),
  );
  // With no other value, a constant may be a start value that never changes. But part 1 is seldom left so.
  return constants.filter(
    (found) => constants.length < free.length || (part === 1 && signs.isAboveOtherAnswer(part, found)),
  );
}

/**
 * With no other value, a size may be the answer of a program that changes nothing.
 *
 * @param lines Those of the input.
 */
export function sizesFor(signs: Signs, part: Part, lines: readonly string[]): Found[] {
  const isSize = (found: Found): boolean =>
    isSizeOf(lines, found) || (isBareLineCount(lines, found) && signs.isAboveOtherAnswer(part, found));
  const free = signs.places.free(part);
  const sizes = free.filter((found) => found.answer !== signs.right.get(part) && isSize(found));
  return sizes.length === free.length && signs.places.byPart.size === 0 ? [] : sizes;
}
