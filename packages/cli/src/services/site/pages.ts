import { inject, injectable } from '@adventkit/core';
import { Fault, partsOf, type Puzzle } from '@adventkit/core/host';
import { readPage, type Page } from '@adventkit/site';
import { accept, type Ledger } from '../store/ledger.js';
import { Store } from '../store/store.js';
import { Terminal } from '../terminal.js';
import { Accounts } from './accounts.js';
import type { Owner } from './owner.js';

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

    let page: Page;
    let owner: Owner;
    try {
      const account = await accounts.open(puzzle);
      ({ owner } = account);
      if (savedPage && owner.owns(saved.account) && isEnough(savedPage)) page = savedPage;
      else {
        const fetched = await account.client.page(puzzle);
        await store.savePage(puzzle, { html: fetched.html, account: owner.id });
        page = fetched.page;
      }
    } catch (error) {
      if (!savedPage || !(error instanceof Fault)) throw error;
      terminal.warn(`this is the saved page, which may be out of date: ${error.message}`);
      return savedPage;
    }

    if (
      page.stars > 0 &&
      !(await store.updateLedger(puzzle, (ledger) => record(ledger, puzzle, page, owner)))
    ) {
      const command = `aoc fetch ${year} ${day}${store.hasInput(puzzle) ? ' --force' : ''}`;
      terminal.note(
        `The page's answers are not recorded, since this account has not fetched the input. Run \`${command}\` first.`,
      );
    }
    return page;
  }
}

/** Records what the page shows. Its answers belong only to the input that this same account downloaded. */
function record(ledger: Ledger, puzzle: Puzzle, page: Page, owner: Owner): boolean {
  owner.claim(ledger);
  owner.noteProgress(ledger, { stars: page.stars, answers: page.answers });
  if (!ledger.download || !owner.owns(ledger.download.account)) return false;
  for (const part of partsOf(puzzle)) {
    const answer = page.answers[part - 1];
    if (answer) accept(ledger, { part, input: ledger.download.input, answer, by: 'site' });
  }
  return true;
}
