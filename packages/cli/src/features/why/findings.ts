import type { Diagnosis, WrongAnswer } from '../../solving/why/causes.js';
import type { Verdict } from '../../solving/why/verdict.js';

/** What is found when an answer is taken for one part's. */
export interface Finding extends WrongAnswer, Diagnosis {
  readonly verdict: Verdict;
}

/** The parts that the answer is shown to be about: one of the day's own mistakes shows it best. With no cause, all. */
export function likeliest(findings: readonly Finding[]): Finding[] {
  const strength = ({ causes }: Finding): number =>
    Number(causes.length > 0) + Number(causes[0]?.isOfDay ?? false);
  const strongest = Math.max(...findings.map(strength));
  return findings.filter((finding) => strength(finding) === strongest);
}
