import { readFileSync } from 'node:fs';
import { inject, injectable } from '@adventkit/core';
import { decodeText, Fault, labelOf, messageOf, partsOf, type PluginKey } from '@adventkit/core/host';
import { exampleBlocks, readPage, type Page } from '@adventkit/site';
import { plural } from '../../base/text/quantities.js';
import { bold, dim } from '../../base/text/style.js';
import { indent } from '../../base/text/table.js';
import { UsageError } from '../../base/usage-error.js';
import { Catalogue } from '../../services/catalogue.js';
import { PluginFiles } from '../../services/plugin-files.js';
import { ask } from '../../services/prompt.js';
import { Pages } from '../../services/site/pages.js';
import { Terminal } from '../../services/terminal.js';
import { selectOne } from '../../solving/selection.js';
import { warningText } from '../../views/day-report.js';
import { Confirmer, type Proposed } from './confirm.js';

export interface ExamplesFlags {
  readonly page?: string;
  readonly json?: boolean;
  readonly yes?: boolean;
  readonly block?: number;
  readonly part1?: string;
  readonly part2?: string;
}

const SHOWN_LINES = 30;

/** `aoc examples`. */
@injectable()
export class Examples {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Pages) private readonly pages: Pages,
    @inject(Confirmer) private readonly confirmer: Confirmer,
    @inject(PluginFiles) private readonly files: PluginFiles,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async run(key: PluginKey, flags: ExamplesFlags): Promise<boolean> {
    const isComplete = ({ articles }: Page): boolean => articles.length >= partsOf(key).length;
    if (flags.yes || (this.terminal.isInteractive && !flags.json)) selectOne(this.catalogue.of(key), key);
    await this.offer(
      key,
      flags.page ? readPageFile(flags.page, key) : await this.pages.current(key, isComplete),
      flags,
    );
    return true;
  }

  /** Nothing is written until the user agrees, at the prompt or with `--yes`. */
  async offer(key: PluginKey, page: Page, flags: ExamplesFlags): Promise<void> {
    const { terminal } = this;
    const isAsking = terminal.isInteractive && !flags.json && !flags.yes;
    const blocks = exampleBlocks(page);
    const isCorrected = Boolean(flags.block ?? flags.part1 ?? flags.part2);
    const proposed = await this.confirmer.propose(key, page);
    const [doubts, isConfirmed] = [isCorrected ? [] : proposed.doubts, proposed.isConfirmed && !isCorrected];
    let proposals: Proposed[] | undefined = withFlags(proposed.examples, blocks, flags);

    if (flags.json) terminal.json({ examples: proposals, blocks, confirmed: isConfirmed, doubts });
    else if (proposals.length === 0)
      throw new Fault('the page has no example to propose. Write one in examples.json');
    else
      terminal.print(
        [
          describe(proposals, isConfirmed),
          ...doubts.map((doubt) => warningText(`This is doubtful. In ${doubt}.`)),
        ].join('\n'),
      );

    if (isAsking) proposals = await this.review(proposals, blocks, page.articles.length);
    if ((isAsking || flags.yes) && proposals) {
      const plugin = selectOne(this.catalogue.of(key), key);
      terminal.note(await this.files.addExamples(plugin, proposals));
      await this.files.nameUntitled(plugin, page.title);
    } else if (!flags.json) {
      terminal.note(
        'Nothing was written. `aoc examples --yes` writes the proposal; --block, --part1 and --part2 correct it.',
      );
    }
  }

  /** Lets the user correct the proposal until they take it or leave it. */
  private async review(
    first: Proposed[],
    blocks: string[],
    openParts: number,
  ): Promise<Proposed[] | undefined> {
    const proposals = [...first];
    for (;;) {
      const choice = (
        await ask('Write this? [y]es, [n]o, another [b]lock, other [a]nswers: ')
      ).toLowerCase()[0];
      if (choice === 'y') return proposals;
      if (choice !== 'a' && choice !== 'b') return undefined;

      const index = proposals.length > 1 ? Number(await ask('For example 1 or 2? ')) - 1 : 0;
      if (!proposals[index]) continue;
      const proposal = (proposals[index] = { ...proposals[index] });
      if (choice === 'b') {
        blocks.forEach((text, i) => this.terminal.print(`${bold(`Block ${i + 1}`)}\n${preview(text, 4)}`));
        proposal.text = blocks[Number(await ask('Block: ')) - 1] ?? proposal.text;
      }
      for (const name of (['part1', 'part2'] as const).slice(0, openParts)) {
        const answer = await ask(
          `Answer for ${name} (Enter keeps ${proposal[name] ?? 'none'}, - removes it): `,
        );
        proposal[name] = answer === '-' ? undefined : answer || proposal[name];
      }
      this.terminal.print(describe(proposals));
    }
  }
}

function withFlags(
  proposals: Proposed[],
  blocks: string[],
  { block, part1, part2 }: ExamplesFlags,
): Proposed[] {
  if (block !== undefined) {
    const text = blocks[block - 1];
    if (text === undefined)
      throw new UsageError(`the page has ${plural(blocks.length, 'block')}. --json lists them`);
    // Given answers are this block's own. Without any, the proposed ones stand.
    return [part1 || part2 ? { text, part1, part2 } : { ...proposals[0], text }];
  }
  if (part1 && proposals[0]) proposals[0].part1 = part1;
  if (part2 && proposals[0]) proposals.at(-1)!.part2 = part2;
  return proposals;
}

function describe(proposals: readonly Proposed[], isConfirmed = false): string {
  return proposals
    .map(({ text, params, part1, part2 }, index) => {
      const answers = [part1 && `part 1: ${bold(part1)}`, part2 && `part 2: ${bold(part2)}`].filter(Boolean);
      if (params)
        answers.push(`with the parameters ${JSON.stringify(params)}, which your day needs in its \`params\``);
      const title = `${bold(`Example ${index + 1}`)} ${dim(isConfirmed ? 'is confirmed by the shipped day.' : 'is a guess. Check it against the puzzle.')}`;
      return `${title}\n${preview(text, SHOWN_LINES)}\n${answers.join('\n') || 'No answer was found.'}`;
    })
    .join('\n\n');
}

function preview(text: string, most: number): string {
  const lines = text.split('\n');
  const rest = lines.length > most ? [dim(`… ${plural(lines.length - most, 'more line')}`)] : [];
  return indent([...lines.slice(0, most), ...rest].join('\n'), 4);
}

function readPageFile(path: string, { year, day }: PluginKey): Page {
  let page: Page | undefined;
  try {
    page = readPage(decodeText(readFileSync(path)));
  } catch (error) {
    throw new Fault(`cannot read ${path}: ${messageOf(error)}`);
  }
  if (!page)
    throw new Fault(`${path} is not a puzzle's page. Save the page as HTML while the puzzle is open`);
  if (page.puzzle && labelOf(page.puzzle) !== labelOf({ year, day })) {
    throw new Fault(`${path} is the page of ${labelOf(page.puzzle)}. Name that day, or give another page`);
  }
  return page;
}
