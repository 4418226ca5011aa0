import {
  calendarFault,
  decodeSource,
  Fault,
  labelOf,
  messageOf,
  unlockTime,
  type Part,
  type Puzzle,
} from '@adventkit/core/host';
import { readPage, type Page } from './page.js';
import { readReply, type Reply } from './reply.js';

/** The site's owner asks for a few seconds between requests. */
export const REQUEST_GAP_MS = 3000;

const TIMEOUT_MS = 20_000;
const MAX_BODY_BYTES = 8 * 2 ** 20;
const LOG_IN_AGAIN = 'Copy a new one from your browser, and run `aoc login`';

/** Failures that come before a request has left this machine. */
const NOT_SENT =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH|EHOSTUNREACH|UND_ERR_CONNECT_TIMEOUT|bad port)|CERT/;

export class SiteError extends Fault {}

/** An answer was sent, but no verdict came back. */
export class OutcomeUnknown extends SiteError {
  constructor(cause: string) {
    super(
      `${cause} after the answer was sent, so the outcome is unknown. \`aoc read\` shows whether it was accepted`,
    );
  }
}

export interface ClientOptions {
  readonly baseUrl: string;
  readonly cookie: string;
  readonly contact: string;
  readonly version: string;
  readonly now: () => number;
  /** Runs a request once it is its turn. The host keeps the turns, since they span processes. */
  readonly inTurn: <Value>(request: () => Promise<Value>) => Promise<Value>;
  readonly timeoutMs?: number;
}

interface Received {
  readonly status: number;
  readonly body: Buffer;
  readonly isHtml: boolean;
  /** The body, with the cookie taken out should the server echo it. */
  readonly text: string;
}

/** Each method makes at most one request, follows no redirect and never tries again. */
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
    if (received.status !== 200 || received.isHtml) throw refusal(received);
    if (received.body.includes(this.#options.cookie) && this.hidesCookie) throw refusal(received);
    try {
      decodeSource(received.body);
    } catch {
      throw refusal(received);
    }
    return received.body;
  }

  async page(puzzle: Puzzle): Promise<{ html: string; page: Page }> {
    const received = await this.request(this.pathOf(puzzle));
    const page = received.status === 200 ? readPage(received.text) : undefined;
    if (!page) throw refusal(received);
    if (page.isLoggedOut) throw expired();
    return { html: received.text, page };
  }

  async submit(puzzle: Puzzle, part: Part, answer: string): Promise<Reply> {
    const form = new URLSearchParams({ level: String(part), answer });
    const received = await this.request(`${this.pathOf(puzzle)}/answer`, form);
    if (received.status >= 500) {
      throw new OutcomeUnknown(
        `the site had a server error (HTTP ${received.status}), as it does for a malformed cookie,`,
      );
    }
    if (received.status !== 200) throw refusal(received);
    return readReply(received.text);
  }

  /** Whether the site takes the cookie. It throws if the site does not say. */
  async isLoggedIn(): Promise<boolean> {
    const received = await this.request('/settings');
    if (received.status >= 400) throw refusal(received);
    return received.status < 300;
  }

  /** A real token is long. Hiding a short one would garble text that merely contains it. */
  private get hidesCookie(): boolean {
    return this.#options.cookie.length >= 8;
  }

  private pathOf(puzzle: Puzzle): string {
    const impossible = calendarFault(puzzle.year, puzzle.day);
    if (impossible) throw new SiteError(impossible);
    if (this.#options.now() < unlockTime(puzzle)) {
      const time = new Date(unlockTime(puzzle)).toISOString().slice(0, 16).replace('T', ' ');
      throw new SiteError(
        `${labelOf(puzzle)} is locked until ${time} UTC. \`aoc fetch --wait\` counts down to it`,
      );
    }
    return `/${puzzle.year}/day/${puzzle.day}`;
  }

  private request(path: string, form?: URLSearchParams): Promise<Received> {
    const { baseUrl, cookie, contact, version, inTurn, timeoutMs = TIMEOUT_MS } = this.#options;
    const hide = (text: string): string => (this.hidesCookie ? text.replaceAll(cookie, '[cookie]') : text);
    // A header holds only printable ASCII.
    const agent = `adventkit/${version} (${contact.replace(/[^ -~]+/g, encodeURIComponent)})`;

    return inTurn(async () => {
      try {
        const response = await fetch(baseUrl.replace(/\/+$/, '') + path, {
          method: form ? 'POST' : 'GET',
          body: form,
          headers: { Cookie: `session=${cookie}`, 'User-Agent': agent },
          redirect: 'manual',
          signal: AbortSignal.timeout(timeoutMs),
        });
        const body = await readBody(response);
        const isHtml =
          /html/.test(response.headers.get('content-type') ?? '') && /<\/[a-z]/i.test(body.toString());
        return { status: response.status, body, isHtml, text: hide(body.toString()) };
      } catch (error) {
        const cause = hide(causeOf(error));
        if (form && !NOT_SENT.test(cause)) throw new OutcomeUnknown(`the connection was lost (${cause})`);
        if (error instanceof SiteError) throw error;
        throw new SiteError(
          `cannot reach the site (${cause}). Check your network connection, then try again`,
        );
      }
    });
  }
}

async function readBody(response: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES)
      throw new SiteError('the site sent more than the limit of 8 MiB. Check AOC_BASE_URL');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function causeOf(error: unknown): string {
  const { name, cause } = error as { name?: string; cause?: { code?: string } };
  return name === 'TimeoutError' ? 'it timed out' : (cause?.code ?? messageOf(cause ?? error));
}

/** Says why a response is not what was asked for. */
function refusal({ status, text }: Received): SiteError {
  if (text.startsWith("Please don't repeatedly request")) {
    return new SiteError(
      'the site says that this day is still locked. Check your clock, and try again after the unlock',
    );
  }
  if (text.startsWith('Puzzle inputs differ by user') || (status >= 300 && status < 400)) return expired();
  if (status === 500) {
    return new SiteError(
      'the site had a server error (HTTP 500). A malformed cookie causes that: run `aoc login`, or try again later',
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

function expired(): SiteError {
  return new SiteError(`the site did not accept the cookie, which has probably expired. ${LOG_IN_AGAIN}`);
}
