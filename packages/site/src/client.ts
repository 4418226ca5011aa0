import {
  calendarFault,
  decodeSource,
  labelOf,
  unlockTime,
  type Part,
  type Puzzle,
} from '@adventkit/core/host';
import { isErrorText } from './error-text.js';
import { CookieRefused, NoAccess, OutcomeUnknown, SiteError } from './errors.js';
import { readBoardIds, readEvents, readUserId, readYear } from './overviews.js';
import { readPage, type Page } from './page.js';
import { readReply, type Reply } from './reply.js';
import { exchange, type Outgoing, type Received } from './transport.js';

/** The site's owner asks for a few seconds between requests. */
export const REQUEST_GAP_MS = 3000;

export interface ClientOptions extends Pick<Outgoing, 'env' | 'timeoutMs'> {
  readonly baseUrl: string;
  /** Only a board's view key does without. */
  readonly cookie?: string;
  /** For an error: where the cookie came from, and what else might be tried. */
  readonly cookieOrigin?: { readonly name: string; readonly advice: string };
  readonly contact: string;
  readonly version: string;
  readonly now: () => number;
  /** Runs a request once it is its turn. The host keeps the turns, since they span processes. */
  readonly inTurn: <Value>(request: () => Promise<Value>) => Promise<Value>;
}

export interface BoardAddress {
  readonly id: number;
  /** From a read-only link. It is a secret. */
  readonly viewKey?: string;
}

export interface Identity {
  /** The user's id, which outlives a cookie. It is absent if the page does not show it. */
  readonly userId?: string;
  /** At least this far is the site's clock ahead of ours. */
  readonly clockLeadMs: number;
}

/** Each method makes at most one request. */
export class SiteClient {
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    const url = URL.canParse(options.baseUrl) ? new URL(options.baseUrl) : undefined;
    const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url?.hostname ?? '');
    if (url?.protocol !== 'https:' && !(url?.protocol === 'http:' && isLoopback)) {
      throw new SiteError(
        'AOC_BASE_URL must be an https address, or http on this machine. Correct it, or unset it',
      );
    }
    this.#options = options;
  }

  /** The input, byte for byte. What is not an input is an error. */
  async input(puzzle: Puzzle): Promise<Uint8Array> {
    const received = await this.request(`${this.pathOf(puzzle)}/input`);
    if (received.status !== 200 || received.isHtml || isErrorText(received.text))
      throw this.refusal(received);
    if (this.secrets().some((secret) => received.body.includes(secret))) throw this.refusal(received);
    try {
      decodeSource(received.body);
    } catch {
      throw this.refusal(received);
    }
    return received.body;
  }

  async page(puzzle: Puzzle): Promise<{ html: string; page: Page }> {
    const received = await this.request(this.pathOf(puzzle));
    const page = received.status === 200 ? readPage(received.text) : undefined;
    if (!page) throw this.refusal(received);
    if (page.isLoggedOut) throw this.expired();
    return { html: received.text, page };
  }

  /** @param beforeSending Runs after all waiting, just before the answer leaves. If it fails, nothing is sent. */
  async submit(
    puzzle: Puzzle,
    part: Part,
    answer: string,
    beforeSending?: () => Promise<unknown>,
  ): Promise<Reply> {
    const form = new URLSearchParams({ level: String(part), answer });
    const received = await this.request(`${this.pathOf(puzzle)}/answer`, { form, beforeSending });
    if (received.status >= 500) {
      throw new OutcomeUnknown(
        `the site had a server error (HTTP ${received.status}), as it does for a malformed cookie,`,
      );
    }
    if (received.status !== 200) throw this.refusal(received);
    return readReply(received.text);
  }

  /** Whose cookie it is. Nothing else of that page is kept, since its code proves the account's ownership. */
  async identity(): Promise<Identity> {
    const received = await this.request('/settings');
    if (received.status !== 200) throw this.refusal(received);
    const lead = (received.date ?? NaN) - this.#options.now();
    return { userId: readUserId(received.text), clockLeadMs: Number.isNaN(lead) ? -1000 : lead };
  }

  /** The stars of each day of a year that is open. */
  async starsOfYear(year: number): Promise<Map<number, number>> {
    this.requireOpen({ year, day: 1 });
    return this.read(await this.request(`/${year}`), readYear);
  }

  async starsOfYears(): Promise<Map<number, number>> {
    return this.read(await this.request('/events'), readEvents);
  }

  /** The ids of the user's private leaderboards. */
  async boardIds(year: number): Promise<number[]> {
    return this.read(await this.request(`/${year}/leaderboard/private`), readBoardIds);
  }

  /** A private leaderboard, as the text of its JSON. */
  async board(year: number, { id, viewKey }: BoardAddress): Promise<string> {
    this.requireOpen({ year, day: 1 });
    const received = await this.request(`/${year}/leaderboard/private/view/${id}.json`, { viewKey });
    if (received.status === 200 && !received.isHtml && received.text.includes('"members"'))
      return received.text;
    if (received.status >= 500 || received.status === 200) throw this.refusal(received);
    const origin = this.#options.cookieOrigin?.name ?? 'the cookie';
    const advice = viewKey
      ? 'The link may have been withdrawn: ask its owner for a new one'
      : `Check its id and that you have joined it; or else ${origin} has expired, and \`aoc login\` renews it`;
    throw new NoAccess(`there is no access to leaderboard ${id}. ${advice}`);
  }

  /** It fails for a day that is locked or does not exist, which must not be requested. */
  requireOpen(puzzle: Puzzle): void {
    const impossible = calendarFault(puzzle.year, puzzle.day);
    if (impossible) throw new SiteError(impossible);
    if (this.#options.now() < unlockTime(puzzle)) {
      const time = new Date(unlockTime(puzzle)).toISOString().slice(0, 16).replace('T', ' ');
      throw new SiteError(
        `${labelOf(puzzle)} is locked until ${time} UTC. \`aoc fetch --wait\` counts down to it`,
      );
    }
  }

  private pathOf(puzzle: Puzzle): string {
    this.requireOpen(puzzle);
    return `/${puzzle.year}/day/${puzzle.day}`;
  }

  /** A real secret is long. Hiding a short one would garble text that merely contains it. */
  private secrets(viewKey?: string): string[] {
    return [this.#options.cookie ?? '', viewKey ?? ''].filter((secret) => secret.length >= 8);
  }

  private request(
    path: string,
    { viewKey, ...posting }: Pick<Outgoing, 'form' | 'beforeSending'> & { viewKey?: string } = {},
  ): Promise<Received> {
    const { baseUrl, cookie, contact, version, inTurn, env, timeoutMs } = this.#options;
    const url =
      baseUrl.replace(/\/+$/, '') + path + (viewKey ? `?view_key=${encodeURIComponent(viewKey)}` : '');
    // A header holds only printable ASCII.
    const agent = `adventkit/${version} (${contact.replace(/[^ -~]+/g, encodeURIComponent)})`;
    const headers = { 'User-Agent': agent, ...(cookie && !viewKey && { Cookie: `session=${cookie}` }) };
    return inTurn(() =>
      exchange({ url, headers, ...posting, secrets: this.secrets(viewKey), env, timeoutMs }),
    );
  }

  private read<Value>(received: Received, reader: (html: string) => Value | 'logged out' | undefined): Value {
    const value = received.status === 200 ? reader(received.text) : undefined;
    if (value === 'logged out') throw this.expired();
    if (value === undefined) throw this.refusal(received);
    return value;
  }

  /** Says why a response is not what was asked for. */
  private refusal({ status, text }: Received): SiteError {
    if (text.startsWith("Please don't repeatedly request")) {
      return new SiteError(
        'the site says that this day is still locked. `aoc fetch --wait` goes by the site’s own clock',
      );
    }
    if (text.startsWith('Puzzle inputs differ by user') || (status >= 300 && status < 400))
      return this.expired();
    if (status === 500) {
      const { name = 'the cookie', advice = '' } = this.#options.cookieOrigin ?? {};
      return new CookieRefused(
        `the site had a server error (HTTP 500), as it does if ${name} is malformed. Run \`aoc login\`, or try again later${advice}`,
      );
    }
    if (status > 500) return new SiteError(`the site had a server error (HTTP ${status}). Try again later`);
    if (status === 200)
      return new SiteError(
        'the site sent something else than was asked for, such as an error page. Try again later',
      );
    return new SiteError(
      `the site refused the request (HTTP ${status}). Check the day and AOC_BASE_URL, or try again later`,
    );
  }

  private expired(): SiteError {
    const { name = 'the cookie', advice = '' } = this.#options.cookieOrigin ?? {};
    return new CookieRefused(
      `the site did not accept ${name}, which has probably expired. Copy a new one from your browser, and run \`aoc login\`${advice}`,
    );
  }
}
