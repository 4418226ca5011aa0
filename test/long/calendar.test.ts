// A test for each day in the registry, which `pnpm days --long` must find no fault in.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { folderName, Registry } from '@adventkit/core/host';
import type { Findings } from '../calendar/checks.js';

const ROOT = join(__dirname, '..', '..');

let report: Record<string, Findings>;
beforeAll(async () => {
  const args = ['scripts/run.js', 'test/calendar', '--json', '--long'];
  report = JSON.parse(
    await text(spawn(process.execPath, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 2] }).stdout!),
  );
}, 3_600_000);

test.each(new Registry([{ path: join(ROOT, 'plugins') }]).plugins.map(folderName))('%s', (name) => {
  expect(report[name]!.faults).toEqual([]);
});

test('the peer answered most of what it was asked', () => {
  const total = (key: 'asked' | 'answered') =>
    Object.values(report).reduce((sum, { peer }) => sum + (peer?.[key] ?? 0), 0);
  expect(total('answered')).toBeGreaterThan(Math.max(10_000, 0.9 * total('asked')));
});
