import { inject, injectable } from '@adventkit/core';
import { Fault, type Puzzle } from '@adventkit/core/host';
import type { ClientOptions, Identity, SiteClient } from '@adventkit/site';
import { faultOf } from '../../base/fault-of.js';
import { VERSION } from '../../base/tool.js';
import { Clock } from '../clock.js';
import { withLock } from '../store/lock.js';
import { Settings, type Credentials } from '../store/settings.js';
import { nameOfCookie, Owner } from './owner.js';

export interface Account {
  readonly owner: Owner;
  readonly client: SiteClient;
}

/** A cookie with its client, of which the site may not yet have said whose it is. */
export interface Session extends Account {
  readonly cookieName: string;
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

  /** The user's account. The site is asked once for each cookie, and never about a day that is still locked. */
  async open(puzzle?: Puzzle): Promise<Account> {
    const session = await this.session();
    if (puzzle) session.client.requireOpen(puzzle);
    return session.cookieName in this.settings.accounts.read().users ? session : this.identify(session);
  }

  /** It requests nothing, and fails, with the next step, if the cookie or the contact is missing. */
  async session(
    { cookie, contact, otherCookies }: Credentials = this.settings.credentials(),
  ): Promise<Session> {
    const { readCookie } = await import('@adventkit/site');
    if (!cookie) throw new Fault('there is no session cookie. Run `aoc login`, or set AOC_SESSION');
    const token = readCookie(cookie.text);
    const others = otherCookies.filter(({ text }) => readCookie(text) !== token).map(({ origin }) => origin);
    const unset = /^[A-Z_]+$/.test(cookie.origin)
      ? `Unset ${cookie.origin} to use the next`
      : '`aoc login` with no cookie tries each';
    const advice =
      others.length === 0 ? '' : `\nIt hides another cookie in ${others.join(', and one in ')}. ${unset}`;
    const name = `the cookie from ${cookie.origin}`;
    if (!token)
      throw new Fault(
        `${name} is malformed. Copy the value of "session" from your browser, and run \`aoc login\`${advice}`,
      );

    const cookieName = nameOfCookie(token);
    const client = await this.client(contact, { cookie: token, cookieOrigin: { name, advice } });
    return { cookieName, client, owner: new Owner(cookieName, this.settings.accounts.read().users) };
  }

  /** Asks the site whose the cookie is, which fails if it is dead, and remembers that for when it has expired. */
  async identify({ client, cookieName }: Session): Promise<Account & Identity> {
    const identity = await client.identity();
    const users = await this.settings.accounts.update(({ users }) =>
      Object.assign(users, { [cookieName]: identity.userId ?? users[cookieName] ?? '' }),
    );
    return { ...identity, client, owner: new Owner(cookieName, users) };
  }

  /** A client with no cookie. */
  anonymous(): Promise<SiteClient> {
    return this.client(this.settings.credentials().contact, {});
  }

  private async client(
    contact: string | undefined,
    cookie: Pick<ClientOptions, 'cookie' | 'cookieOrigin'>,
  ): Promise<SiteClient> {
    const site = await import('@adventkit/site');
    if (!contact)
      throw new Fault(
        'the site asks for a contact in every request. Run `aoc login`, or set AOC_CONTACT to your email address',
      );
    return new site.SiteClient({
      ...cookie,
      baseUrl: this.settings.baseUrl,
      env: process.env,
      contact,
      version: VERSION,
      now: () => this.clock.siteNow(),
      inTurn: (request) => this.inTurn(site.REQUEST_GAP_MS, request),
    });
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
        // A reply is worth more than the stamp, should the disk have filled up meanwhile.
        await faultOf(stamp);
      }
    });
  }
}
