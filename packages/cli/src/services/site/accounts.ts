import { inject, injectable } from '@adventkit/core';
import { Fault } from '@adventkit/core/host';
import type { SiteClient } from '@adventkit/site';
import { digest } from '../../base/digest.js';
import { VERSION } from '../../base/tool.js';
import { Clock } from '../clock.js';
import { withLock } from '../store/lock.js';
import { Settings, type Credentials } from '../store/settings.js';

export interface Account {
  /** Tells one cookie from another in stored files, and cannot be turned back into it. */
  readonly id: string;
  readonly client: SiteClient;
}

@injectable()
export class Accounts {
  constructor(
    @inject(Settings) private readonly settings: Settings,
    @inject(Clock) private readonly clock: Clock,
  ) {}

  get hasCookie(): boolean {
    return this.settings.credentials().cookie !== undefined;
  }

  /** The user's account at the site. It fails, with the next step, if the cookie or the contact is missing. */
  async open({ cookie, contact }: Credentials = this.settings.credentials()): Promise<Account> {
    const site = await import('@adventkit/site');
    if (!cookie) throw new Fault('there is no session cookie. Run `aoc login`, or set AOC_SESSION');
    const token = site.readCookie(cookie.text);
    if (!token) {
      throw new Fault(
        `the cookie in ${cookie.origin} is malformed. Copy the value of "session" from your browser, and run \`aoc login\``,
      );
    }
    if (!contact) {
      throw new Fault(
        'the site asks for a contact in every request. Run `aoc login`, or set AOC_CONTACT to your email address',
      );
    }

    const client = new site.SiteClient({
      baseUrl: this.settings.baseUrl,
      cookie: token,
      contact,
      version: VERSION,
      now: () => this.clock.now(),
      inTurn: (request) => this.inTurn(site.REQUEST_GAP_MS, request),
    });
    return { id: digest(token).slice(0, 16), client };
  }

  /** Keeps the requests of all commands apart, counting from the end of one to the start of the next. */
  private inTurn<Value>(gapMs: number, request: () => Promise<Value>): Promise<Value> {
    const { clock } = this;
    const { pace } = this.settings;
    const stamp = (): Promise<unknown> => pace.update((content) => (content.lastRequest = clock.now()));
    return withLock(`${pace.path}.request`, async () => {
      // A clock that was set back must not make the wait longer.
      await clock.sleepUntil(Math.min(pace.read().lastRequest, clock.now()) + gapMs);
      await stamp();
      try {
        return await request();
      } finally {
        await stamp();
      }
    });
  }
}
