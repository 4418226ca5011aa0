import type { Part } from '@adventkit/core/host';
import type { Result } from '../../solving/result.js';
import { answeredParts, answerOf, type Party } from './contender.js';

/** How a solution differs from the reference. A smaller input must show the same, to count as the same mistake. */
export interface Symptom {
  readonly part: Part;
  /** `higher`, `lower` or `different` for an answer, `timeout`, or an error's message without its particulars. */
  readonly kind: string;
}

export interface Dispute {
  readonly reference: Party;
  readonly suspect: Party;
  readonly symptom: Symptom;
}

/** The parts on which two solutions differ. A part that only one has written, or that both fail, is not one. */
export function symptomsOf(reference: Party, suspect: Party): Symptom[] {
  return suspect.results.flatMap((theirs) => {
    const ours = reference.results.find(({ part }) => part === theirs.part);
    if (!ours || !theirs.part || ours.status === 'skipped' || theirs.status === 'skipped') return [];
    if (theirs.answer === undefined && !suspect.contender.answersForFailure) return [];
    return ours.answer === theirs.answer ? [] : { part: theirs.part, kind: kindOf(ours, theirs) };
  });
}

/** Holds each party to the reference, or for a part that the reference lacks, to the first that has it. */
export function disputesOf(parties: readonly Party[], trusted: Party): Dispute[] {
  const byTrust = [trusted, ...parties.filter((party) => party !== trusted)];
  return [1, 2].flatMap((part) => {
    const [first, ...others] = byTrust.filter(({ results }) =>
      results.some((row) => row.part === part && row.status !== 'skipped'),
    );
    return others.flatMap((other) => {
      // Where no shipped solution is the judge, a variant that answers is trusted over one that fails.
      const isSwapped = !first!.contender.plugin?.shipped && answerOf(first!, part) === undefined;
      const [reference, suspect] = isSwapped ? [other, first!] : [first!, other];
      return symptomsOf(reference, suspect)
        .filter((symptom) => symptom.part === part)
        .map((symptom) => ({ reference, suspect, symptom }));
    });
  });
}

/** The parts on which two solutions give one answer. */
export function agreedParts(reference: Party, suspect: Party): Part[] {
  return answeredParts(suspect).filter((part) => answerOf(suspect, part) === answerOf(reference, part));
}

function kindOf({ answer: right = '' }: Result, { answer, status, error }: Result): string {
  if (status === 'timeout') return 'timeout';
  if (answer === undefined) return (error?.message ?? '').replace(/".*"|'.*'|-?\d[\d.e+]*/g, '');
  if (!/^-?\d+$/.test(right) || !/^-?\d+$/.test(answer)) return 'different';
  return BigInt(answer) > BigInt(right) ? 'higher' : 'lower';
}
