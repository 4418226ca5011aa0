import { inject, injectable } from '@adventkit/core';
import { Fault, labelOf, partsOf, type Part, type PluginKey } from '@adventkit/core/host';
import { orFault } from '../../base/fault-of.js';
import { Catalogue } from '../../services/catalogue.js';
import { Clock } from '../../services/clock.js';
import { Countdown } from '../../services/countdown.js';
import { Accounts } from '../../services/site/accounts.js';
import { Store } from '../../services/store/store.js';
import { Terminal } from '../../services/terminal.js';
import { shippedOf } from '../../solving/variants.js';
import { Attempts, type Computed } from './attempt.js';
import { Guesses } from './guesses.js';
import { reasonsAgainst, Standing } from './submission-rules.js';
import { solvedText, whyHint } from './verdict.js';

export interface SubmitFlags {
  /** By default, the first that is not solved. */
  readonly part?: Part;
  readonly answer?: string;
  readonly force?: boolean;
  readonly wait?: boolean;
  readonly timeoutSeconds: number;
  /** Stops the computing. An answer on its way is never called back. */
  readonly signal?: AbortSignal;
}

/** What the site takes for a year's last star, which has no puzzle. */
const LAST_STAR = '0';

/** `aoc submit`. */
@injectable()
export class Submit {
  constructor(
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Attempts) private readonly attempts: Attempts,
    @inject(Guesses) private readonly guesses: Guesses,
    @inject(Store) private readonly store: Store,
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Clock) private readonly clock: Clock,
    @inject(Countdown) private readonly countdown: Countdown,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It says whether the answer is right. */
  async run(key: PluginKey, flags: SubmitFlags): Promise<boolean> {
    const { store, guesses, clock } = this;
    const session = await this.accounts.session();
    const opened = await orFault(() => this.accounts.open(key));
    // What is known without the site still applies when it cannot be asked who the user is.
    const [account, unidentified] = opened instanceof Fault ? [session, opened] : [opened];
    const standingFor = (input: string | undefined): Standing =>
      new Standing(store.ledger(key), account.owner, input, flags.force);
    const coolDownMs = (): number => guesses.coolsDownAt(account.owner) - clock.now();

    const before = standingFor(store.inputHash(key));
    const part = flags.part ?? partsOf(key).find((part) => !before.solution(part)) ?? partsOf(key).at(-1)!;
    const isLastStar = !partsOf(key).includes(part);
    if (isLastStar && (!before.solution(1) || (flags.answer ?? LAST_STAR) !== LAST_STAR)) {
      throw new Fault(
        `${labelOf(key)} has one part. Once that is solved, --part 2 without an answer claims the last star`,
      );
    }

    const given = isLastStar ? LAST_STAR : flags.answer;
    const prepare = async (): Promise<Computed> =>
      given === undefined
        ? this.attempts.compute(key, part, { ...flags, needsPart1: before.solution(1)?.answer === undefined })
        : { part, answer: given, isComputed: false, input: store.inputHash(key) };
    let attempt = await prepare();

    const standing = standingFor(attempt.input);
    const isSound = !standing.solution(part) && reasonsAgainst(attempt, standing, 0).length === 0;
    if (flags.wait && isSound && coolDownMs() > 0 && !unidentified) {
      await this.countdown.until(clock.now() + coolDownMs(), 'The cool-down ends in');
      // The code may have changed during the wait.
      attempt = await prepare();
    }

    return guesses.oneAtATime(async () => {
      const standing = standingFor(attempt.input);
      const spelt = { ...attempt, answer: standing.spell(part, attempt.answer).answer };
      const solution = standing.solution(part);
      if (solution) {
        this.terminal.print(solvedText(key, spelt, solution));
        return spelt.answer === solution.answer;
      }

      const reasons = reasonsAgainst(attempt, standing, flags.wait && !isSound ? 0 : coolDownMs());
      if (reasons.length > 0)
        throw new Fault(
          `part ${part} was not submitted:\n${reasons.map((reason) => `  - ${reason}`).join('\n')}`,
        );
      if (unidentified) throw unidentified;
      flags.signal?.throwIfAborted();
      const judged = isLastStar ? undefined : standing.judgedInput;
      if (judged && judged !== attempt.input && attempt.isComputed) {
        this.terminal.warn(
          'the stored input has changed since it was downloaded. `aoc fetch --force` restores it',
        );
      }
      const proven = judged ?? (attempt.isComputed ? attempt.input : undefined);
      const { verdict } = await guesses.send(key, account, spelt, { judged, proven });
      const isWrong = verdict === 'wrong' || verdict === 'too-high' || verdict === 'too-low';
      if (isWrong && !isLastStar && shippedOf(this.catalogue.of(key).variantsOf(key)))
        this.terminal.note(whyHint(key, spelt));
      return verdict === 'right';
    });
  }
}
