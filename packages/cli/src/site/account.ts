import { Fault } from '@adventkit/core/host';
import { readCookie, REQUEST_GAP_MS, SiteClient } from '@adventkit/site';
import type { Clock } from '../clock.js';
import { digest } from '../store/digest.js';
import type { Credentials, Settings } from '../store/settings.js';
import { withLock } from '../store/stored-file.js';
import { VERSION } from '../tool.js';

export interface Account {
  /** Tells one cookie from another in stored files, and cannot be turned back into it. */
  readonly id: string;
  readonly client: SiteClient;
}

export function openAccount({ cookie, contact }: Credentials, settings: Settings, clock: Clock): Account {
  if (!cookie) throw new Fault('there is no session cookie. Run `aoc login`, or set AOC_SESSION');
  const token = readCookie(cookie.text);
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

  const client = new SiteClient({
    baseUrl: settings.baseUrl,
    cookie: token,
    contact,
    version: VERSION,
    now: () => clock.now(),
    inTurn: (request) => inTurn(settings, clock, request),
  });
  return { id: digest(token).slice(0, 16), client };
}

/** Keeps the requests of all commands apart, counting from the end of one to the start of the next. */
function inTurn<Value>({ pace }: Settings, clock: Clock, request: () => Promise<Value>): Promise<Value> {
  const stamp = (): Promise<unknown> => pace.update((content) => (content.lastRequest = clock.now()));
  return withLock(`${pace.path}.request`, async () => {
    // A clock that was set back must not make the wait longer.
    await clock.sleepUntil(Math.min(pace.read().lastRequest, clock.now()) + REQUEST_GAP_MS);
    await stamp();
    try {
      return await request();
    } finally {
      await stamp();
    }
  });
}
