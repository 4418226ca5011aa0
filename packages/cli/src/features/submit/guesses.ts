import { inject, injectable } from '@adventkit/core';
import type { Puzzle } from '@adventkit/core/host';
import { OutcomeUnknown, type Reply } from '@adventkit/site';
import { faultOf } from '../../base/fault-of.js';
import { Clock } from '../../services/clock.js';
import type { Account } from '../../services/site/accounts.js';
import type { Owner } from '../../services/site/owner.js';
import { accept, type Guess, type Ledger } from '../../services/store/ledger.js';
import { withLock } from '../../services/store/lock.js';
import { Settings, type Pace } from '../../services/store/settings.js';
import { Store } from '../../services/store/store.js';
import { Terminal } from '../../services/terminal.js';
import type { Attempt } from './submission-rules.js';
import { replyText } from './verdict.js';

/** The inputs that a guess is about, by their hashes. */
export interface GuessedInputs {
  /** The one that the site judges by. */
  readonly judged?: string;
  /** The one that a right answer proves to be the account's own. */
  readonly proven?: string;
}

/** Sends guesses, and keeps account of them and of the site's cool-down. */
@injectable()
export class Guesses {
  constructor(
    @inject(Store) private readonly store: Store,
    @inject(Settings) private readonly settings: Settings,
    @inject(Clock) private readonly clock: Clock,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  coolsDownAt(owner: Owner): number {
    const times = Object.entries(this.settings.pace.read().coolDowns).filter(([account]) =>
      owner.mayOwn(account),
    );
    return Math.max(0, ...times.map(([, time]) => time));
  }

  /** Judging and sending under one lock keeps two commands from sending the same guess. */
  oneAtATime<Value>(action: () => Promise<Value>): Promise<Value> {
    return withLock(`${this.settings.pace.path}.submit`, action);
  }

  /**
   * The guess is stored before it leaves, and the verdict is printed before it is stored, so neither can be lost. It is
   * stored only at the last moment, so a command that is stopped while it waits leaves no record of a guess never made.
   */
  async send(
    { year, day }: Puzzle,
    { client, owner }: Account,
    attempt: Attempt,
    inputs: GuessedInputs,
  ): Promise<Reply> {
    const { store, settings, clock, terminal } = this;
    const puzzle = { year, day };
    const { part, answer } = attempt;
    const at = new Date(clock.now()).toISOString();
    const isThis = (guess: Guess): boolean => guess.at === at && guess.account === owner.id;
    const settle = (ledger: Ledger, verdict: string): void => {
      for (const guess of ledger.guesses.filter(isThis))
        Object.assign(guess, { verdict, isPending: undefined });
    };
    const add = (ledger: Ledger): void => {
      owner.claim(ledger);
      ledger.guesses.push({
        part,
        answer,
        verdict: 'unknown',
        input: inputs.judged,
        account: owner.id,
        at,
        isPending: true,
      });
    };

    let adding: Promise<void> | undefined;
    let reply: Reply;
    try {
      reply = await client.submit(puzzle, part, answer, () => (adding = store.updateLedger(puzzle, add)));
    } catch (error) {
      const undo = (ledger: Ledger): unknown =>
        (ledger.guesses = ledger.guesses.filter((guess) => !isThis(guess)));
      await faultOf(async () => {
        // A request that timed out may have done so while the guess was being stored.
        await adding;
        await store.updateLedger(puzzle, (ledger) =>
          error instanceof OutcomeUnknown ? settle(ledger, 'unknown') : undo(ledger),
        );
      });
      throw error;
    }
    terminal.print(replyText(puzzle, attempt, reply));

    const { verdict, waitSeconds = 0 } = reply;
    const record = (ledger: Ledger): void => {
      settle(ledger, verdict);
      if (verdict !== 'right') return;
      owner.noteProgress(ledger, { stars: part });
      if (inputs.proven) accept(ledger, { part, input: inputs.proven, answer, by: 'site' });
    };
    const coolDown = ({ coolDowns }: Pace): unknown =>
      waitSeconds && (coolDowns[owner.id] = clock.now() + waitSeconds * 1000);
    for (const keep of [
      (): unknown => store.updateLedger(puzzle, record),
      (): unknown => settings.pace.update(coolDown),
    ]) {
      const fault = await faultOf(keep);
      if (fault) terminal.warn(`note this verdict yourself, since it could not be stored: ${fault.message}`);
    }
    return reply;
  }
}
