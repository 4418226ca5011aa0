import type { Part, Plugin } from '@adventkit/core/host';
import type { Control } from '../../services/solver/solver-process.js';
import type { Result } from '../../solving/result.js';
import type { NamedSource } from '../../solving/variants.js';

/** A solution that can be compared: a plugin, or a program in any language. */
export interface Contender {
  /** What reports call it. */
  readonly name: string;
  readonly plugin?: Plugin;
  /** Whether its failing is a mistake to show. A program may fail only because it expects a real input's size. */
  readonly answersForFailure: boolean;
  run(input: NamedSource, parts: readonly Part[], control: Control): Promise<Result[]>;
  /** The command that runs it on this file. */
  commandFor(file: string): string;
}

/** A contender, with what it gave on some input. */
export interface Party {
  readonly contender: Contender;
  readonly results: readonly Result[];
  /** How long that took, from outside. */
  readonly seconds: number;
}

export async function perform(
  contender: Contender,
  input: NamedSource,
  parts: readonly Part[],
  control: Control,
): Promise<Party> {
  const start = performance.now();
  const results = await contender.run(input, parts, control);
  return { contender, results, seconds: (performance.now() - start) / 1000 };
}

export function answerOf({ results }: Pick<Party, 'results'>, part: number): string | undefined {
  return results.find((result) => result.part === part)?.answer;
}

export function answeredParts({ results }: Party): Part[] {
  return results.flatMap(({ part, answer }) => (part && answer !== undefined ? part : []));
}

/** The party without its answers, which would give the puzzle away. */
export function hidden(party: Party): Party {
  const hide = (result: Result): Result => ({
    ...result,
    answer: undefined,
    picture: undefined,
    expected: undefined,
    status: 'solved',
    note: 'hidden',
  });
  return {
    ...party,
    results: party.results.map((result) => (result.answer === undefined ? result : hide(result))),
  };
}
