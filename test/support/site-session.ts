import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COOKIE, FakeSite, OTHER_COOKIE, USERS } from './fake-site.js';
import { Sandbox } from './sandbox.js';

// Each test that imports this gets a workspace that is logged in to a fake site, and must not leak the cookie.
export let site: FakeSite;
export let box: Sandbox;
let printed: string;

beforeEach(async () => {
  [site, box] = await Promise.all([new FakeSite().start(), Sandbox.workspace()]);
  Object.assign(box.env, { AOC_BASE_URL: site.url, AOC_SESSION: COOKIE, AOC_CONTACT: 'me@example.com' });
  printed = '';
  // The site has been asked about these two before, which spares each test a request and its wait.
  const users = [COOKIE, OTHER_COOKIE].map((cookie) => [
    createHash('sha256').update(cookie).digest('hex').slice(0, 16),
    USERS[cookie],
  ]);
  box.write(
    '../home/.config/adventkit/accounts.json',
    JSON.stringify({ format: 1, users: Object.fromEntries(users) }),
  );
});

afterEach(async () => {
  await site.stop();
  const files = readdirSync(box.root, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(box.path(name)).isFile(),
  );
  expect(printed + files.map((name) => box.read(name)).join()).not.toMatch(new RegExp(`${COOKIE}|feedbeef`));
});

export const config = (name: string) => join(box.home, '.config', 'adventkit', name);

/** Runs a command as if the last request were long ago, and with `coolDown` as if a cool-down had that left. */
export async function aoc(command: string, { stdin = '', coolDown = undefined as number | undefined } = {}) {
  if (existsSync(config('pace.json'))) {
    const pace = { ...JSON.parse(readFileSync(config('pace.json'), 'utf8')), lastRequest: 0 };
    for (const id in coolDown === undefined ? {} : pace.coolDowns)
      pace.coolDowns[id] = Date.now() + coolDown!;
    writeFileSync(config('pace.json'), JSON.stringify(pace));
  }
  const run = await box.aoc(command, { stdin });
  printed += run.output;
  return run;
}

export const fails = (pattern: RegExp) => ({ status: 1, output: expect.stringMatching(pattern) });
export const succeeds = (pattern: RegExp) => ({ status: 0, output: expect.stringMatching(pattern) });

export const posts = () =>
  site.requests.filter(({ line }) => line.startsWith('POST')).map(({ body }) => body);

/** Sets the CLI's clock to some time before an unlock, and the site's a little later or earlier still. */
export function setClocks(unlock: number, beforeMs: number, siteLeadMs = 0) {
  const ahead = unlock - beforeMs - Date.now();
  box.write('../clock.cjs', `const { now } = Date; Date.now = () => now() + ${ahead};`);
  box.env.NODE_OPTIONS = `--require ${join(box.base, 'clock.cjs')}`;
  site.leadMs = ahead + siteLeadMs;
}
