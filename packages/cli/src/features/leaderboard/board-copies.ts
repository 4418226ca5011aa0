import { join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { Fault } from '@adventkit/core/host';
import { CookieRefused, NoAccess, Unreachable } from '@adventkit/site';
import { orFault } from '../../base/fault-of.js';
import { countdown } from '../../base/text/quantities.js';
import { Clock } from '../../services/clock.js';
import { withLock } from '../../services/store/lock.js';
import { Settings } from '../../services/store/settings.js';
import { StoredFile } from '../../services/store/stored-file.js';
import { Terminal } from '../../services/terminal.js';

/** The site's owner asks for this long between two requests for a board. */
const BOARD_GAP_MS = 15 * 60_000;

/** What was last asked of the site about one board, and when. */
interface Copy {
  askedAt?: number;
  fetchedAt?: number;
  reply?: string;
  /** Why the last request failed. After a refusal, another cookie or key may try at once. */
  failure?: { message: string; refusedKey?: string };
}

export interface Fetched {
  readonly reply: string;
  readonly ageMs: number;
}

/** Keeps each reply in the config folder, so that all commands together ask at most once in 15 minutes. */
@injectable()
export class BoardCopies {
  constructor(
    @inject(Settings) private readonly settings: Settings,
    @inject(Clock) private readonly clock: Clock,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** @param key Tells one cookie or view key from another, and cannot be turned back into it. */
  get(name: string, key: string, request: () => Promise<string>): Promise<Fetched> {
    const isValid = ({ askedAt = 0, fetchedAt = 0, reply = '' }: Record<string, unknown>): boolean =>
      typeof askedAt === 'number' && typeof fetchedAt === 'number' && typeof reply === 'string';
    const file = new StoredFile<Copy>(
      join(this.settings.folder, 'boards', `${name}.json`),
      () => ({}),
      isValid,
      0o600,
    );

    return withLock(`${file.path}.request`, async () => {
      const now = this.clock.now();
      // A clock that was set back must not make the wait longer.
      if ((file.read().askedAt ?? 0) > now) await file.update((copy) => (copy.askedAt = now));
      const last = file.read();
      const isNewKey = (last.failure?.refusedKey ?? key) !== key;
      if (now - (last.askedAt ?? -Infinity) >= BOARD_GAP_MS || isNewKey) await this.ask(file, key, request);

      const { askedAt = now, fetchedAt = now, reply, failure } = file.read();
      const again = `It can be asked for again in ${countdown(askedAt + BOARD_GAP_MS - this.clock.now())}`;
      if (reply === undefined || failure?.refusedKey) throw new Fault(`${failure?.message}\n${again}`);
      if (failure) this.terminal.warn(`this copy could not be renewed: ${failure.message}`);
      return { reply, ageMs: Math.max(this.clock.now() - fetchedAt, 0) };
    });
  }

  private async ask(file: StoredFile<Copy>, key: string, request: () => Promise<string>): Promise<void> {
    const { askedAt, failure } = file.read();
    await file.update((copy) =>
      Object.assign(copy, {
        askedAt: this.clock.now(),
        failure: { message: 'the last request was interrupted' },
      }),
    );
    const reply = await orFault(request);
    const isRefusal = reply instanceof NoAccess || reply instanceof CookieRefused;
    await file.update((copy) => {
      if (typeof reply === 'string')
        Object.assign(copy, { reply, fetchedAt: this.clock.now(), failure: undefined });
      // A request that never left does not count.
      else if (reply instanceof Unreachable) Object.assign(copy, { askedAt, failure });
      else copy.failure = { message: reply.message, refusedKey: isRefusal ? key : undefined };
    });
    if (!(reply instanceof Unreachable)) return;
    if (file.read().reply === undefined) throw reply;
    this.terminal.warn(`this copy could not be renewed: ${reply.message}`);
  }
}
