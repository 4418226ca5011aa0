import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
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

test('it goes through a proxy, unless NO_PROXY names the host', async () => {
  const tunnels: string[] = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url!);
    const onward = connect(Number(new URL(site.url).port), '127.0.0.1', () =>
      socket.write('HTTP/1.1 200 OK\r\n\r\n'),
    );
    for (const end of [socket, onward])
      end.on('error', () => {}).on('close', () => (socket.destroy(), onward.destroy()));
    socket.pipe(onward).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;

  await client({ env: { HTTP_PROXY: address, NO_PROXY: '127.0.0.1' } }).input(PUZZLE);
  expect(tunnels).toEqual([]);
  await client({ env: { HTTP_PROXY: address } }).input(PUZZLE);
  // The fake site speaks no TLS, so this gets as far as the tunnel.
  await expect(
    client({ env: { https_proxy: address }, baseUrl: site.url.replace('http', 'https') }).input(PUZZLE),
  ).rejects.toThrow(/HTTPS_PROXY/);
  expect(tunnels).toEqual(Array(2).fill(new URL(site.url).host));
  proxy.close();
});
