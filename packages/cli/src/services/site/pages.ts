import { inject, injectable } from '@adventkit/core';
import { Fault, partsOf, type Puzzle } from '@adventkit/core/host';
import { readPage, type Page } from '@adventkit/site';
import { accept, type Ledger } from '../store/ledger.js';
import { Store } from '../store/store.js';
import { Terminal } from '../terminal.js';
import { Accounts } from './accounts.js';

/** Puzzles' pages, from the site or the store. */
@injectable()
export class Pages {
  constructor(
    @inject(Accounts) private readonly accounts: Accounts,
    @inject(Store) private readonly store: Store,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** The saved page if that is enough, else the site's. When the site cannot be asked, the saved page stands in. */
  async current({ year, day }: Puzzle, isEnough: (page: Page) => boolean): Promise<Page> {
    const { accounts, store, terminal } = this;
    const puzzle = { year, day };
    const saved = store.page(puzzle);
    const savedPage = saved && readPage(saved.html);
    if (savedPage && !accounts.hasCookie) return savedPage;

    const { client, id } = await accounts.open();
    let page = saved?.account === id && savedPage && isEnough(savedPage) ? savedPage : undefined;
    try {
      if (!page) {
        const fetched = await client.page(puzzle);
        await store.savePage(puzzle, { html: fetched.html, account: id });
        page = fetched.page;
      }
    } catch (error) {
      if (!savedPage || !(error instanceof Fault)) throw error;
      terminal.warn(`this is the saved page, which may be out of date: ${error.message}`);
      return savedPage;
    }

    if (page.stars > 0 && !(await store.updateLedger(puzzle, (ledger) => record(ledger, puzzle, page, id)))) {
      const command = `aoc fetch ${year} ${day}${store.hasInput(puzzle) ? ' --force' : ''}`;
      terminal.note(
        `The page's answers are not recorded, since no input came with this cookie. Run \`${command}\` first.`,
      );
    }
    return page;
  }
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
