import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

export const COOKIE = 'c0ffee'.repeat(16);
export const OTHER_COOKIE = 'decade'.repeat(16);
/** The same user as `COOKIE`, after logging in again. */
export const RENEWED_COOKIE = 'facade'.repeat(16);
export const USERS: Record<string, string> = { [COOKIE]: '7', [RENEWED_COOKIE]: '7', [OTHER_COOKIE]: '8' };

const PARTS = [
  `<h2>--- Day 1: Counting Sleds ---</h2><p>Count the <em>sleds</em> on a list. For example:</p>
  <pre><code>4\n<em>8</em>\n</code></pre><ul><li>One weighs <code>4</code> &amp; is small.</li></ul>
  <p>This list has <code><em>2</em></code> sleds.</p><p><em>How many are on yours?</em></p>`,
  `<h2 id="part2">--- Part Two ---</h2><p>In the example above, the first sled weighs <em><code>4</code></em>.</p>
  <p><em>What does your first sled weigh?</em></p>`,
];

export function pageOf(answers: string[], isLoggedIn = true) {
  const articles = PARTS.slice(0, answers.length + 1).map((part, index) => {
    const answer = answers[index] ? `<p>Your puzzle answer was <code>${answers[index]}</code>.</p>` : '';
    return `<article class="day-desc">${part}</article>${answer}`;
  });
  const done =
    answers.length === 2 ? '<p class="day-success">Both parts of this puzzle are complete!</p>' : '';
  const user = isLoggedIn ? '<div class="user">tester</div>' : '<a href="/auth/login">[Log In]</a>';
  return `<!DOCTYPE html><title>Day 1 - Advent of Code 2020</title><header>${user}</header><main>${articles.join('')}${done}</main>`;
}

export function replyOf(text: string) {
  return `<!DOCTYPE html><main><article><p>${text} <a href="/2020/day/1">[Return to Day 1]</a></p></article></main>`;
}

/** The site, on loopback. Every day has one puzzle, whose input is 5, 6 and 7 and whose answers are 3 and 5. */
export class FakeSite {
  url = '';
  input = '5\n6\n7\n';
  answers = [3, 5];
  solved: string[] = [];
  /** How far its clock is ahead of this machine's. */
  leadMs = 0;
  /** Further replies, by path and query. */
  readonly routes: Record<string, [number, string]> = {};
  readonly requests: { line: string; body: string; headers: IncomingMessage['headers']; at: number }[] = [];
  /** Answers in the site's place while it is set. */
  override?: (response: ServerResponse) => void;

  private readonly server = createServer(async (request, response) => {
    let body = '';
    for await (const chunk of request) body += chunk;
    this.requests.push({
      line: `${request.method} ${request.url}`,
      body,
      headers: request.headers,
      at: Date.now(),
    });
    response.setHeader('date', new Date(Date.now() + this.leadMs).toUTCString());
    if (this.override) return this.override(response);
    const [status, text] = this.answer(request, new URLSearchParams(body));
    response.writeHead(status, status === 302 ? { location: '/elsewhere' } : {}).end(text);
  });

  get lines() {
    return this.requests.map(({ line }) => line);
  }

  async start() {
    await new Promise<void>((resolve) => this.server.listen(0, '127.0.0.1', resolve));
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  async stop() {
    this.server.closeAllConnections();
    await new Promise((resolve) => this.server.close(resolve));
  }

  respond(status: number, text: string) {
    this.override = (response) => response.writeHead(status).end(text);
  }

  private answer({ url = '', headers }: IncomingMessage, form: URLSearchParams): [number, string] {
    const token = headers.cookie?.replace('session=', '') ?? '';
    const isLoggedIn = token in USERS;
    if (/[^\da-f]/.test(token)) return [500, '<!DOCTYPE HTML><title>500 Internal Server Error</title>'];
    if (this.routes[url]) return this.routes[url];
    if (url === '/settings')
      return isLoggedIn ? [200, `<code>ownerproof-${USERS[token]}-1700000000-feedbeef</code>`] : [302, ''];
    if (!/^\/\d{4}\/day\/[1-9]\d?(\/input|\/answer)?$/.test(url)) return [404, '404 Not Found'];
    if (url.endsWith('/input'))
      return isLoggedIn ? [200, this.input] : [400, 'Puzzle inputs differ by user.'];
    if (url.endsWith('/answer')) return isLoggedIn ? [200, replyOf(this.judge(form))] : [302, ''];
    return [200, pageOf(isLoggedIn ? this.solved : [], isLoggedIn)];
  }

  private judge(form: URLSearchParams) {
    const answer = form.get('answer')!;
    if (Number(form.get('level')) !== this.solved.length + 1)
      return 'You don&#39;t seem to be solving the right level.';
    const difference = Number(answer) - this.answers[this.solved.length]!;
    if (difference === 0) {
      this.solved.push(answer);
      return 'That&#39;s the right answer!';
    }
    const hint = Number.isNaN(difference) ? '' : `; your answer is too ${difference > 0 ? 'high' : 'low'}`;
    return `That&#39;s not the right answer${hint}.  Please wait one minute before trying again.`;
  }
}
