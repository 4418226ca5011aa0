import { inject, injectable } from '@adventkit/core';
import { Fault, labelOf, partsOf, type Part, type PluginKey } from '@adventkit/core/host';
import { OutcomeUnknown, type Reply } from '@adventkit/site';
import { Clock } from '../../services/clock.js';
import { Countdown } from '../../services/countdown.js';
import { Accounts, type Account } from '../../services/site/accounts.js';
import { accept, type Guess } from '../../services/store/ledger.js';
import { withLock } from '../../services/store/lock.js';
import { Settings } from '../../services/store/settings.js';
import { Store } from '../../services/store/store.js';
import { Terminal } from '../../services/terminal.js';
import { Attempts, type Computed } from './attempt.js';
import { reasonsAgainst, Standing } from './submission-rules.js';
import { replyText, solvedText } from './verdict.js';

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
    @inject(Store) private readonly store: Store,
    @inject(Settings) private readonly settings: Settings,
    @inject(Clock) private readonly clock: Clock,
    @inject(Countdown) private readonly countdown: Countdown,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It says whether the answer is right. */
  async run(key: PluginKey, flags: SubmitFlags): Promise<boolean> {
    const { store, settings, clock } = this;
    const account = await this.accounts.open();
    const standingFor = (input: string | undefined): Standing =>
      new Standing(store.ledger(key), account.id, input, !flags.force);
    const coolsDownAt = (): number => settings.pace.read().coolDowns[account.id] ?? 0;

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
        ? this.attempts.compute(key, part, { ...flags, needsPart1: !before.solution(1) })
        : { part, answer: given, failingExamples: [], input: store.inputHash(key) };
    let attempt = await prepare();

    const standing = standingFor(attempt.input);
    const isSound = !standing.solution(part) && reasonsAgainst(attempt, standing, 0).length === 0;
    if (flags.wait && isSound && coolsDownAt() > clock.now()) {
      await this.countdown.until(coolsDownAt(), 'The cool-down ends in');
      // The code may have changed during the wait.
      attempt = await prepare();
    }

    // Judging and sending under one lock keeps two commands from sending the same guess.
    return withLock(`${settings.pace.path}.submit`, async () => {
      const standing = standingFor(attempt.input);
      const solution = standing.solution(part);
      if (solution) {
        this.terminal.print(solvedText(attempt, solution));
        return attempt.answer === solution.answer;
      }

      const reasons = reasonsAgainst(
        attempt,
        standing,
        flags.wait && !isSound ? 0 : coolsDownAt() - clock.now(),
      );
      if (reasons.length > 0) {
        throw new Fault(
          `part ${part} was not submitted:\n${reasons.map((reason) => `  - ${reason}`).join('\n')}`,
        );
      }
      flags.signal?.throwIfAborted();
      const judgedInput = isLastStar ? undefined : standing.judgedInput;
      if (judgedInput && judgedInput !== attempt.input && given === undefined) {
        this.terminal.warn(
          'the stored input has changed since it was downloaded. `aoc fetch --force` restores it',
        );
      }
      // A right answer that was computed from an input proves that input to be the account's own.
      const provenInput = judgedInput ?? (given === undefined ? attempt.input : undefined);
      const reply = await this.send(key, account, attempt, { judgedInput, provenInput });
      this.terminal.print(replyText(key, attempt, reply));
      return reply.verdict === 'right';
    });
  }

  /** The guess is stored before it leaves, so that it is on record even if this process is killed. */
  private async send(
    { year, day }: PluginKey,
    { client, id }: Account,
    { part, answer }: Computed,
    { judgedInput, provenInput }: { judgedInput?: string; provenInput?: string },
  ): Promise<Reply> {
    const { store, settings, clock } = this;
    const puzzle = { year, day };
    const at = new Date(clock.now()).toISOString();
    const isThis = (guess: Guess): boolean => guess.at === at && guess.account === id;
    await store.updateLedger(puzzle, ({ guesses }) =>
      guesses.push({ part, answer, verdict: 'unknown', input: judgedInput, account: id, at }),
    );

    let reply: Reply;
    try {
      reply = await client.submit(puzzle, part, answer);
    } catch (error) {
      if (error instanceof OutcomeUnknown) throw error;
      await store.updateLedger(
        puzzle,
        (ledger) => (ledger.guesses = ledger.guesses.filter((guess) => !isThis(guess))),
      );
      throw error;
    }

    const { verdict, waitSeconds } = reply;
    await store.updateLedger(puzzle, (ledger) => {
      for (const guess of ledger.guesses.filter(isThis)) guess.verdict = verdict;
      if (verdict !== 'right') return;
      ledger.stars = Math.max(ledger.stars ?? 0, part);
      if (provenInput) accept(ledger, { part, input: provenInput, answer, by: 'site' });
    });
    if (waitSeconds)
      await settings.pace.update(({ coolDowns }) => (coolDowns[id] = clock.now() + waitSeconds * 1000));
    return reply;
  }
}
