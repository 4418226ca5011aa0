import type { Part } from '@adventkit/core/host';
import { countdown } from '../../base/text/quantities.js';
import type { Owner } from '../../services/site/owner.js';
import {
  acceptedFor,
  objectionsTo,
  type Accepted,
  type Guess,
  type Ledger,
} from '../../services/store/ledger.js';
import { spell, type Spelling } from './spelling.js';

/** A part that needs no answer. The answer itself is not known if the site has shown only the star. */
export interface Solved {
  readonly answer?: string;
  readonly by: Accepted['by'];
}

/** One account's view of a day. The site judges by account, so its verdicts hold even after an input is mended. */
export class Standing {
  constructor(
    private readonly ledger: Ledger,
    private readonly owner: Owner,
    /** The stored input's hash, if there is one. */
    private readonly input: string | undefined,
    /** Only what is certainly the site's word to this account counts. */
    readonly isForced = false,
  ) {}

  /** The input that the site judges this account's answers by, as far as can be told. */
  get judgedInput(): string | undefined {
    const { download } = this.ledger;
    if (download && this.owner.owns(download.account)) return download.input;
    return download?.input === this.input ? undefined : this.input;
  }

  /** Whether the site gave the stored input to another account. */
  get hasForeignInput(): boolean {
    const { download } = this.ledger;
    return download !== undefined && download.input === this.input && !this.owner.mayOwn(download.account);
  }

  guesses(part: Part): Guess[] {
    const { owner } = this;
    const isOurs = ({ account, input }: Guess): boolean =>
      owner.owns(account) ||
      (!!input && input === this.input && !this.hasForeignInput) ||
      (owner.mayOwn(account) && !this.isForced);
    return this.ledger.guesses.filter((guess) => guess.part === part && isOurs(guess));
  }

  solution(part: Part): Solved | undefined {
    const right = this.guesses(part).find(({ verdict }) => verdict === 'right');
    if (right) return { answer: right.answer, by: 'site' };
    const accepted = [this.judgedInput, this.hasForeignInput ? undefined : this.input]
      .map((input) => (input ? acceptedFor(this.ledger, { part, input }) : undefined))
      .filter((answer) => answer !== undefined);
    const { stars, answers } = this.owner.progressIn(this.ledger);
    const isStarred = stars >= part && (this.ledger.progress !== undefined || !this.isForced);
    return (
      accepted.find(({ by }) => by === 'site') ??
      (isStarred ? { answer: answers?.[part - 1], by: 'site' } : this.isForced ? undefined : accepted[0])
    );
  }

  /** The answer as the site wants it. */
  spell(part: Part, answer: string): Spelling {
    const isNumber = this.guesses(part).some(
      ({ verdict }) => verdict === 'too-high' || verdict === 'too-low',
    );
    return spell(answer, { isNumber, isForced: this.isForced });
  }
}

export interface Attempt {
  readonly part: Part;
  readonly answer: string;
  /** The code gave it, for the stored input. */
  readonly isComputed: boolean;
  /** The numbers of the examples that fail for this part. */
  readonly failingExamples?: readonly number[];
  /** Why the input looks damaged. */
  readonly warnings?: readonly string[];
  /** What the code gives for part 1, if it was run. */
  readonly part1?: string;
}

/** Every reason not to spend a guess on this attempt. */
export function reasonsAgainst(attempt: Attempt, standing: Standing, coolDownMs: number): string[] {
  const { part, failingExamples = [], warnings = [] } = attempt;
  const { answer, objection } = standing.spell(part, attempt.answer);
  const guesses = standing.guesses(part);
  const doubts = [...failingExamples.map((number) => `example ${number} fails`), ...warnings];
  if (attempt.isComputed && standing.hasForeignInput) {
    doubts.push('the input was fetched by another account. `aoc fetch --force` gets this one’s');
  }
  const unjudged = guesses.findLast((guess) => guess.verdict === 'unknown' && guess.answer === answer);
  if (unjudged) {
    const fate = unjudged.isPending ? 'its verdict could not be stored' : 'no verdict came back';
    doubts.push(`${answer} was sent before, and ${fate}. \`aoc read\` shows whether it was right`);
  }

  const reasons = standing.isForced ? [] : doubts.map((doubt) => `${doubt} (--force submits all the same)`);
  if (objection) reasons.push(objection);
  if (answer.includes('\n'))
    reasons.push('the answer is a picture that could not be read. Read it, and give --answer');
  reasons.push(...objectionsTo(answer, guesses));
  if (part === 2 && answer === (standing.solution(1)?.answer ?? attempt.part1))
    reasons.push(`${answer} is part 1's answer`);
  if (coolDownMs > 0)
    reasons.push(`the site's cool-down has ${countdown(coolDownMs)} left. --wait waits it out`);
  return reasons;
}
