import { decodeSource, labelOf, unlockTime, type Puzzle } from '@adventkit/core/host';
import type { App } from '../app.js';
import { countdown } from '../render/quantities.js';
import { dayInput, loadOrFail } from '../run/day-input.js';
import { digest } from '../store/digest.js';
import { withLock } from '../store/stored-file.js';
import { displayPath } from '../workspace.js';

/** A margin for a clock that runs ahead of the site's. */
const AFTER_UNLOCK_MS = 1000;

/** `aoc fetch`. */
export async function fetchInput(
  app: App,
  puzzle: Puzzle,
  flags: { wait?: boolean; force?: boolean },
): Promise<boolean> {
  if (!app.store.needsDownload(puzzle) && !flags.force) await loadOrFail(dayInput(app.store, puzzle));
  else if (flags.wait) {
    // A missing cookie should come to light now, and not at midnight.
    await app.account();
    if (app.clock.now() < unlockTime(puzzle)) {
      await waitUntil(app, unlockTime(puzzle) + AFTER_UNLOCK_MS, `${labelOf(puzzle)} unlocks in`);
    }
  }
  app.terminal.print(await download(app, puzzle, flags.force));
  return true;
}

/** Downloads and stores an input, unless it is there already, and says what it did. */
export async function download(app: App, { year, day }: Puzzle, force = false): Promise<string> {
  const { store } = app;
  const puzzle = { year, day };
  const path = displayPath(store.inputPath(puzzle));
  const alreadyThere = `${path} is already there. --force downloads it again`;
  if (!store.needsDownload(puzzle) && !force) return alreadyThere;

  const { client, id } = await app.account();
  // A damaged ledger stops the command before the request, which could not be recorded.
  store.ledger(puzzle);
  return withLock(`${app.settings.pace.path}.download`, async () => {
    if (!store.needsDownload(puzzle) && !force) return alreadyThere;
    const bytes = await client.input(puzzle);
    const kept = await store.saveInput(puzzle, bytes);
    const input = digest(decodeSource(bytes).bytes);
    await store.updateLedger(puzzle, (ledger) => (ledger.download = { input, account: id }));
    return `Fetched ${path}${kept ? `. The file that was there is now ${displayPath(kept)}` : ''}`;
  });
}

/** Waits with a countdown on a terminal, and with one line elsewhere. */
export async function waitUntil({ clock, terminal }: App, time: number, label: string): Promise<void> {
  if (time <= clock.now()) return;
  if (!process.stderr.isTTY) terminal.note(`${label} ${countdown(time - clock.now())}`);
  await clock.sleepUntil(time, (left) => terminal.status(`${label} ${countdown(left)}`));
  terminal.clearStatus();
}
