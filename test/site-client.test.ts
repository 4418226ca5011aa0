import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, createServer as createRawServer, type AddressInfo, type Socket } from 'node:net';
import { Fault } from '@adventkit/core/host';
import { OutcomeUnknown, SiteClient, type ClientOptions } from '@adventkit/site';
import { COOKIE, FakeSite } from './support/fake-site.js';

const PUZZLE = { year: 2020, day: 1 };

let site: FakeSite;
beforeEach(async () => (site = await new FakeSite().start()));
afterEach(() => site.stop());

const client = (options: Partial<ClientOptions> = {}) =>
  new SiteClient({
    baseUrl: site.url,
    cookie: COOKIE,
    contact: 'me',
    version: '1',
    now: Date.now,
    inTurn: (request) => request(),
    ...options,
  });

test('it follows no redirect', async () => {
  await expect(client({ cookie: 'abc123' }).submit(PUZZLE, 1, '3')).rejects.toThrow(/expired/);
  expect(site.lines).toEqual(['POST /2020/day/1/answer']);
});

test('it encodes an answer, and a contact that a header cannot hold', async () => {
  await client({ contact: 'zoë\n' }).submit(PUZZLE, 2, '1,2 &3');
  expect(site.requests[0]).toMatchObject({
    body: 'level=2&answer=1%2C2+%263',
    headers: { 'user-agent': 'adventkit/1 (zo%C3%AB%0A)' },
  });
});

test('it requests no day that is locked or does not exist', async () => {
  const unlock = Date.UTC(2020, 11, 1, 5);
  await expect(client({ now: () => unlock - 1 }).page(PUZZLE)).rejects.toThrow(/locked/);
  await expect(client().input({ year: 2025, day: 13 })).rejects.toThrow(/no day 13/);
  expect(site.lines).toEqual([]);
  await expect(client({ now: () => unlock }).page(PUZZLE)).resolves.toMatchObject({
    page: { title: 'Counting Sleds' },
  });
});

test('it times out on a body that stalls', async () => {
  site.override = (response) => response.write('5');
  await expect(client({ timeoutMs: 200 }).input(PUZZLE)).rejects.toThrow(/timed out/);
  await expect(client({ timeoutMs: 200 }).submit(PUZZLE, 1, '3')).rejects.toThrow(OutcomeUnknown);
});

test.each([
  'Internal Server Error',
  '502 Bad Gateway\n',
  'Service Temporarily Unavailable',
  'error code: 1020',
  'no healthy upstream',
  '{"message":"Too Many Requests"}',
  '<h1>Busy</h1>',
  'The site is down for maintenance.',
])('%j is neither an input nor a board, whatever its status', async (text) => {
  site.respond(200, text);
  await expect(client().input(PUZZLE)).rejects.toThrow(/error page/);
  await expect(client().board(2020, { id: 7 })).rejects.toThrow(/error page/);
});

test.each(['404\n', 'Hit Points: 500\nDamage: 8\n', '<x=1, y=2, z=3>\n', 'gone terrors\n'])(
  '%j is an input',
  async (text) => {
    site.input = text;
    expect(String(await client().input(PUZZLE))).toBe(text);
  },
);

test('an answer leaves only after the step before it has ended well', async () => {
  await expect(client().submit(PUZZLE, 1, '3', () => Promise.reject(new Fault('no room')))).rejects.toThrow(
    /^no room$/,
  );
  expect(site.lines).toEqual([]);
});

test('it has a size limit', async () => {
  site.input = '1'.repeat(9 * 2 ** 20);
  await expect(client().input(PUZZLE)).rejects.toThrow(/8 MiB/);
});

test('an answer that never left is not an unknown outcome', async () => {
  await site.stop();
  await expect(client().submit(PUZZLE, 1, '3')).rejects.toThrow(/cannot reach the site/);
});

test('it sends the cookie over plain HTTP only to this machine', () => {
  expect(() => client({ baseUrl: 'http://site.invalid' })).toThrow(/https/);
});

describe('a proxy', () => {
  let tunnels: string[];
  const portOf = (server: { address(): unknown }) => (server.address() as AddressInfo).port;
  const tunnel = (socket: Socket, target: string, greeting: string | Buffer) => {
    tunnels.push(target);
    const onward = connect(Number(new URL(site.url).port), '127.0.0.1', () => socket.write(greeting));
    for (const end of [socket, onward])
      end.on('error', () => {}).on('close', () => (socket.destroy(), onward.destroy()));
    socket.pipe(onward).pipe(socket);
  };
  const http = createServer().on('connect', ({ url }, socket) =>
    tunnel(socket as Socket, url!, 'HTTP/1.1 200 OK\r\n\r\n'),
  );
  const socks = createRawServer((socket) =>
    socket.once('data', () => {
      socket.write(Buffer.from([5, 0]));
      socket.once('data', () => tunnel(socket, 'socks', Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0])));
    }),
  );
  const address = () => `127.0.0.1:${portOf(http)}`;
  const secure = () => site.url.replace('http', 'https');
  beforeAll(() =>
    Promise.all([http, socks].map((server) => once(server.listen(0, '127.0.0.1'), 'listening'))),
  );
  beforeEach(() => void (tunnels = []));
  afterAll(() => [http, socks].forEach((server) => server.close()));

  test.each([
    ['HTTP_PROXY', 'http://'],
    ['http_proxy', ''],
    ['HTTP_PROXY', 'me:secret@'],
    ['ALL_PROXY', 'http://'],
    ['all_proxy', ''],
  ])('is taken from %s=%sHOST:PORT', async (name, prefix) => {
    await client({ env: { http_proxy: '', HTTPS_PROXY: '::', [name]: prefix + address() } }).input(PUZZLE);
    expect(tunnels).toEqual([new URL(site.url).host]);
  });

  test.each(['socks5', 'socks5h'])('may speak %s', async (scheme) => {
    const env = { ALL_PROXY: `${scheme}://127.0.0.1:${portOf(socks)}` };
    await expect(client({ env }).submit(PUZZLE, 1, '3')).resolves.toMatchObject({ verdict: 'right' });
    expect(tunnels).toEqual(['socks']);
  });

  test.each(['127.0.0.1', 'other, 127.0.0.1', '*'])(
    'is not even read under NO_PROXY=%s',
    async (NO_PROXY) => {
      expect(String(await client({ env: { HTTP_PROXY: '::', NO_PROXY } }).input(PUZZLE))).toBe(site.input);
    },
  );

  test.each(['27.0.0.1', '127.0.0.1:1'])('is still used under NO_PROXY=%s', async (NO_PROXY) => {
    await client({ env: { HTTP_PROXY: address(), NO_PROXY } }).input(PUZZLE);
    expect(tunnels).toHaveLength(1);
  });

  // The fake site speaks no TLS, so these get as far as the tunnel.
  test.each(['HTTPS_PROXY', 'ALL_PROXY', 'HTTP_PROXY'])(
    'from %s serves https, and is named if that fails',
    async (name) => {
      const env = { HTTP_PROXY: '::', [name]: address() };
      await expect(client({ env, baseUrl: secure() }).input(PUZZLE)).rejects.toThrow(
        new RegExp(`proxy ${address()} .* and ${name},`),
      );
      expect(tunnels).toHaveLength(1);
    },
  );

  test.each(['http://me:secret@', 'ftp://me:secret@127.0.0.1'])(
    '%s is refused by its variable’s name alone',
    async (value) => {
      const env = { HTTP_PROXY: value, HTTPS_PROXY: address() };
      await expect(client({ env }).input(PUZZLE)).rejects.toThrow(
        /^HTTP_PROXY is not the address(?!.*secret)/,
      );
    },
  );
});
