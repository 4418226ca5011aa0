import { Fault, partsOf, type Puzzle } from '@adventkit/core/host';
import { readPage, type Page } from '@adventkit/site';
import type { App } from '../app.js';
import { puzzleText } from '../render/puzzle-text.js';
import { bold } from '../render/style.js';
import { accept, type Ledger } from '../store/ledger.js';

/** `aoc read`. */
export async function read(app: App, puzzle: Puzzle, part?: number): Promise<boolean> {
  const page = await currentPage(app, puzzle, ({ stars }) => stars === 2);
  if (part && !page.articles[part - 1])
    throw new Fault('part 2 opens once part 1 is solved. Run `aoc submit` first');
  const parts = page.articles.map((article, index) => {
    const answer = page.answers[index];
    return puzzleText(article, app.terminal.columns) + (answer ? `\n\nAccepted answer: ${bold(answer)}` : '');
  });
  app.terminal.print(part ? parts[part - 1] : parts.join('\n\n'));
  return true;
}

/** The saved page if that is enough, else the site's. When the site cannot be asked, the saved page stands in. */
export async function currentPage(
  app: App,
  { year, day }: Puzzle,
  isEnough: (page: Page) => boolean,
): Promise<Page> {
  const puzzle = { year, day };
  const saved = app.store.page(puzzle);
  const savedPage = saved && readPage(saved.html);
  if (savedPage && !app.settings.credentials().cookie) return savedPage;

  const { client, id } = await app.account();
  let page = saved?.account === id && savedPage && isEnough(savedPage) ? savedPage : undefined;
  try {
    if (!page) {
      const fetched = await client.page(puzzle);
      await app.store.savePage(puzzle, { html: fetched.html, account: id });
      page = fetched.page;
    }
  } catch (error) {
    if (!savedPage || !(error instanceof Fault)) throw error;
    app.terminal.warn(`this is the saved page, which may be out of date: ${error.message}`);
    return savedPage;
  }

  if (
    page.stars > 0 &&
    !(await app.store.updateLedger(puzzle, (ledger) => record(ledger, puzzle, page, id)))
  ) {
    const command = `aoc fetch ${year} ${day}${app.store.hasInput(puzzle) ? ' --force' : ''}`;
    app.terminal.note(
      `The page's answers are not recorded, since no input came with this cookie. Run \`${command}\` first.`,
    );
  }
  return page;
}

/** Records what the page shows. Its answers belong only to the input that this same cookie downloaded. */
function record(ledger: Ledger, puzzle: Puzzle, page: Page, account: string): boolean {
  ledger.stars = Math.max(ledger.stars ?? 0, page.stars);
  if (ledger.download?.account !== account) return false;
  for (const part of partsOf(puzzle)) {
    const answer = page.answers[part - 1];
    if (answer) accept(ledger, { part, input: ledger.download.input, answer, by: 'site' });
  }
  return true;
}
