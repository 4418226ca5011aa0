import { Fault, MissingInput, type Puzzle } from '@adventkit/core/host';
import type { App } from '../app.js';
import type { DayInput } from '../run/day-input.js';

/** Downloads the day's input if it is missing and a cookie is set. With no cookie it requests nothing. */
export async function fetchMissing(app: App, puzzle: Puzzle): Promise<void> {
  if (!app.store.needsDownload(puzzle) || !app.settings.credentials().cookie) return;
  try {
    const { download } = await import('./fetch.js');
    app.terminal.note(await download(app, puzzle));
  } catch (error) {
    throw error instanceof Fault
      ? new MissingInput(`the input is missing, and was not fetched: ${error.message}`)
      : error;
  }
}

export function fetchIfMissing(app: App, puzzle: Puzzle, input: DayInput): DayInput {
  return { name: input.name, load: () => fetchMissing(app, puzzle).then(() => input.load()) };
}
