import type { Part } from '@adventkit/core/host';
import { countdown } from '../../base/text/quantities.js';
import {
  acceptedFor,
  objectionsTo,
  type Accepted,
  type Guess,
  type Ledger,
} from '../../services/store/ledger.js';

export type Solved = Pick<Accepted, 'answer' | 'by'>;

/** One account's view of a day. The site judges by account, so its verdicts hold even after an input is mended. */
export class Standing {
  constructor(
    private readonly ledger: Ledger,
    private readonly account: string,
    /** The stored input's hash, if there is one. */
    private readonly input: string | undefined,
    /** Whether answers that only the user has accepted count. */
    private readonly trustsUser = true,
  ) {}

  /** The input that the site judges this account's answers by, as far as can be told. */
  get judgedInput(): string | undefined {
    const { download } = this.ledger;
    if (download?.account === this.account) return download.input;
    return download?.input === this.input ? undefined : this.input;
  }

  guesses(part: Part): Guess[] {
    const isOurs = ({ account, input }: Guess): boolean =>
      account === this.account || (!!input && input === this.input);
    return this.ledger.guesses.filter((guess) => guess.part === part && isOurs(guess));
  }

  solution(part: Part): Solved | undefined {
    const right = this.guesses(part).find(({ verdict }) => verdict === 'right');
    if (right) return { answer: right.answer, by: 'site' };
    return [this.judgedInput, this.input]
      .map((input) => (input ? acceptedFor(this.ledger, { part, input }) : undefined))
      .find((accepted) => accepted && (accepted.by === 'site' || this.trustsUser));
  }
}

export interface Attempt {
  readonly part: Part;
  readonly answer: string;
  /** The numbers of the examples that fail for this part. */
  readonly failingExamples: readonly number[];
  /** Why the input looks damaged. */
  readonly warnings?: readonly string[];
  /** What the code gives for part 1, if it was run. */
  readonly part1?: string;
}

/** Every reason not to spend a guess on this attempt. */
export function reasonsAgainst(attempt: Attempt, standing: Standing, coolDownMs: number): string[] {
  const { part, answer, failingExamples } = attempt;
  const reasons = failingExamples.map((number) => `example ${number} fails. --force submits all the same`);
  reasons.push(...(attempt.warnings ?? []).map((warning) => `${warning} (--force submits all the same)`));
  if (answer.includes('\n'))
    reasons.push('the answer is a picture that could not be read. Read it, and give --answer');
  reasons.push(...objectionsTo(answer, standing.guesses(part)));
  if (part === 2 && answer === (standing.solution(1)?.answer ?? attempt.part1)) {
    reasons.push(`${answer} is part 1's answer`);
  }
  if (coolDownMs > 0)
    reasons.push(`the site's cool-down has ${countdown(coolDownMs)} left. --wait waits it out`);
  return reasons;
}
