import { inject, injectable } from '@adventkit/core';
import {
  Fault,
  partsOf,
  readExamples,
  sourceOf,
  textOf,
  type Part,
  type Plugin,
  type Puzzle,
} from '@adventkit/core/host';
import {
  exampleBlocks,
  exampleSnippets,
  proposeExamples,
  StatedValues,
  type Page,
  type Proposal,
} from '@adventkit/site';
import { orFault } from '../../base/fault-of.js';
import { Catalogue } from '../../services/catalogue.js';
import { Runnables } from '../../solving/runnables.js';
import { shippedOf } from '../../solving/variants.js';

export interface Proposed extends Proposal {
  params?: Record<string, unknown>;
}

export interface Proposals {
  readonly examples: Proposed[];
  /** Why some of them may be wrong. */
  readonly doubts: string[];
  /** The shipped day gives these answers, and the page states them. */
  readonly isConfirmed: boolean;
}

interface Match {
  readonly text: string;
  readonly params: Record<string, unknown>;
  readonly answer: string;
  readonly score: number;
}

const TIMEOUT_SECONDS = 3;
const MOST_BLOCKS = 30;

/** Holds a page's proposed examples to the shipped day, where there is one. */
@injectable()
export class Confirmer {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Runnables) private readonly runnables: Runnables,
  ) {}

  async propose(puzzle: Puzzle, page: Page): Promise<Proposals> {
    const guessed = proposeExamples(page);
    const stated = page.articles.map((article) => new StatedValues(article));
    const parts = partsOf(puzzle).filter((part) => stated[part - 1]);
    const reference = shippedOf(this.catalogue.of(puzzle).variantsOf(puzzle));
    const matches: (Match | undefined)[] = [];
    for (const part of reference ? parts : []) {
      const favourite = guessed.find((example) => example[`part${part}`] !== undefined) ?? guessed[0];
      matches[part - 1] = await this.bestMatch(reference!, part, page, stated[part - 1]!, favourite);
    }

    if (!matches[0]) {
      const doubts = parts.flatMap((part) =>
        guessed.flatMap(({ [`part${part}` as const]: answer }) => {
          const doubt =
            answer &&
            (reference ? `the shipped day does not give ${answer}` : stated[part - 1]!.doubtAbout(answer));
          return doubt ? `part ${part}: ${doubt}` : [];
        }),
      );
      return { examples: guessed, doubts, isConfirmed: false };
    }

    const examples: Proposed[] = [];
    matches.forEach((match, index) => {
      if (!match) return;
      const params = Object.keys(match.params).length > 0 ? match.params : undefined;
      let example = examples.find(
        (other) => other.text === match.text && JSON.stringify(other.params) === JSON.stringify(params),
      );
      if (!example) examples.push((example = { text: match.text, params }));
      example[index === 0 ? 'part1' : 'part2'] = match.answer;
    });
    return { examples, doubts: [], isConfirmed: true };
  }

  /** The input and parameters whose answer the prose bears out best. Among equals, the first guess stands. */
  private async bestMatch(
    reference: Plugin,
    part: Part,
    page: Page,
    stated: StatedValues,
    favourite?: Proposal,
  ): Promise<Match | undefined> {
    const day = this.runnables.of(reference);
    const shipped = readExamples(reference.folder).filter(({ expected }) => expected.has(part));
    const blocks = [...new Set([...(favourite ? [favourite.text] : []), ...exampleBlocks(page)])].slice(
      0,
      MOST_BLOCKS,
    );
    const paramSets = [...new Set(['{}', ...shipped.map(({ params }) => JSON.stringify(params))])].map(
      (json) => JSON.parse(json) as Match['params'],
    );
    // Some pages give their example only in prose: as code in a sentence, or in words that the shipped day has too.
    const trials = [
      ...blocks.flatMap((text) => paramSets.map((params) => ({ text, params, doubt: 0 }))),
      ...exampleSnippets(page)
        .slice(0, MOST_BLOCKS)
        .map((text) => ({ text, params: {}, doubt: 0.5 })),
      ...shipped.map((example) => ({
        text: textOf(example.load()),
        params: example.params,
        doubt: 2,
      })),
    ];

    let best: Match | undefined;
    for (const { text, params, doubt } of trials) {
      const outcome = await orFault(async () => {
        const task = {
          input: { name: 'an example', source: sourceOf(text) },
          parts: [part],
          overrides: { values: params },
        };
        return (await day.run(task, { timeoutSeconds: TIMEOUT_SECONDS }))[0]!;
      });
      if (outcome instanceof Fault || outcome.kind !== 'answered' || outcome.warnings) continue;
      const { answer } = outcome;
      const isGuess = text === favourite?.text && answer === favourite[`part${part}`];
      if (isGuess) return { text, params, answer, score: Infinity };
      const score = stated.support(answer) - doubt;
      if (score > (best?.score ?? 0)) best = { text, params, answer, score };
    }
    return best;
  }
}
