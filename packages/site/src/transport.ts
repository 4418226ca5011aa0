import { Readable } from 'node:stream';
import { decodeText, Fault, messageOf } from '@adventkit/core/host';
import type { Dispatcher } from 'undici';
import { OutcomeUnknown, SiteError, Unreachable } from './errors.js';
import { proxyFor } from './proxy.js';

const TIMEOUT_MS = 20_000;
const MAX_BODY_BYTES = 8 * 2 ** 20;

export interface Outgoing {
  readonly url: string;
  readonly headers: Record<string, string>;
  readonly form?: URLSearchParams;
  /** Runs once a connection stands, just before the form leaves. If it fails, nothing is sent. */
  readonly beforeSending?: () => Promise<unknown>;
  /** What must not be repeated, should the server or an error echo it. */
  readonly secrets: readonly string[];
  /** Where the proxy's variables are looked up. */
  readonly env?: NodeJS.ProcessEnv;
  readonly timeoutMs?: number;
}

export interface Received {
  readonly status: number;
  readonly body: Buffer;
  readonly isHtml: boolean;
  /** The body without the secrets. */
  readonly text: string;
  /** The server's own time, in whole seconds. */
  readonly date?: number;
}

/** One request, which follows no redirect and is never tried again. */
export async function exchange({
  url,
  headers,
  form,
  beforeSending,
  secrets,
  env = {},
  timeoutMs = TIMEOUT_MS,
}: Outgoing): Promise<Received> {
  const { Agent, ProxyAgent, request } = await import('undici');
  const hide = (text: string): string =>
    secrets.reduce((result, secret) => result.replaceAll(secret, '[hidden]'), text);
  const proxy = proxyFor(new URL(url), env);
  const content = form && Buffer.from(String(form));
  // The body is asked for only once a connection stands, so whatever fails before that has sent nothing.
  let isSent = false;
  async function* body(): AsyncGenerator<Buffer> {
    await beforeSending?.();
    isSent = true;
    yield content!;
  }

  let dispatcher: Dispatcher | undefined;
  try {
    dispatcher = proxy ? new ProxyAgent(proxy.url.href) : new Agent();
    const posting = content && {
      method: 'POST',
      body: Readable.from(body(), { objectMode: false }),
      headers: {
        ...headers,
        'Content-Type': 'application/x-www-form-urlencoded',
        'Content-Length': String(content.length),
      },
    };
    const response = await request(url, {
      dispatcher,
      headers,
      signal: AbortSignal.timeout(timeoutMs),
      ...posting,
    });
    isSent = true;
    const bytes = await readBody(response.body);
    const text = hide(decodeText(bytes));
    const isHtml = /html/.test(String(response.headers['content-type'])) && /<\/[a-z]/i.test(text);
    return {
      status: response.statusCode,
      body: bytes,
      isHtml,
      text,
      date: Date.parse(String(response.headers.date)) || undefined,
    };
  } catch (error) {
    const cause = hide(causeOf(error));
    if (form && isSent) throw new OutcomeUnknown(`the connection was lost (${cause})`);
    if (error instanceof Fault) throw error;
    const [route, suspect] = proxy
      ? [` through the proxy ${proxy.url.host}`, ` and ${proxy.variable}`]
      : ['', ''];
    throw new Unreachable(
      `cannot reach the site${route} (${cause}). Check your network connection${suspect}, then try again`,
    );
  } finally {
    void dispatcher?.destroy().catch(() => {});
  }
}

async function readBody(body: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES)
      throw new SiteError('the site sent more than the limit of 8 MiB. Check AOC_BASE_URL');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function causeOf(error: unknown): string {
  const { name, code } = error as { name?: string; code?: unknown };
  if (name === 'TimeoutError') return 'it timed out';
  return typeof code === 'string' && !code.startsWith('UND_') ? code : messageOf(error);
}
