import { inject, injectable } from '@adventkit/core';
import { Fault, type Puzzle } from '@adventkit/core/host';
import type { Page } from '@adventkit/site';
import { bold } from '../../base/text/style.js';
import { Pages } from '../../services/site/pages.js';
import { Terminal } from '../../services/terminal.js';
import { puzzleText } from './puzzle-text.js';

/** `aoc read`. */
@injectable()
export class Read {
  constructor(
    @inject(Pages) private readonly pages: Pages,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async run(puzzle: Puzzle, part?: number): Promise<boolean> {
    this.show(await this.pages.current(puzzle, ({ stars }) => stars === 2), part);
    return true;
  }

  show(page: Page, part?: number): void {
    if (part && !page.articles[part - 1])
      throw new Fault('part 2 opens once part 1 is solved. Run `aoc submit` first');
    const parts = page.articles.map((article, index) => {
      const answer = page.answers[index];
      return (
        puzzleText(article, this.terminal.columns) + (answer ? `\n\nAccepted answer: ${bold(answer)}` : '')
      );
    });
    this.terminal.print(part ? parts[part - 1] : parts.join('\n\n'));
  }
}
