import type { Puzzle } from '@adventkit/core/host';
import { parse } from 'parse5';
import { plainText, readArticle, type Block } from './article.js';
import { findAll, flowedText } from './html.js';

export interface Page {
  /** The day that the page says it is. */
  readonly puzzle?: Puzzle;
  readonly title: string;
  /** The text of each part that is open. */
  readonly articles: Block[][];
  /** The accepted answers, in the order of the parts. */
  readonly answers: string[];
  readonly stars: number;
  readonly isLoggedOut: boolean;
}

/** Reads a puzzle's page. Anything else, such as an error page, gives `undefined`. */
export function readPage(html: string): Page | undefined {
  const document = parse(html);
  const elements = findAll(document, 'article', 'day-desc');
  const articles = elements.map(readArticle);
  const heading = articles[0]?.[0];
  if (!heading) return undefined;

  // The puzzle's own prose may say anything, so only the paragraphs around it are the site's word.
  const prose = new Set(elements.flatMap((article) => findAll(article, 'p')));
  const remarks = findAll(document, 'p').filter((paragraph) => !prose.has(paragraph));
  const says = (pattern: RegExp): boolean => remarks.some((remark) => pattern.test(flowedText(remark)));
  const answers = remarks
    .filter((remark) => flowedText(remark).startsWith('Your puzzle answer was'))
    .flatMap((remark) => findAll(remark, 'code').slice(0, 1).map(flowedText));
  const [, day, year] =
    /Day (\d+) - Advent of Code (\d+)/.exec(findAll(document, 'title').map(flowedText).join()) ?? [];

  return {
    puzzle: day && year ? { year: Number(year), day: Number(day) } : undefined,
    title: /Day \d+: (.*[^\s-])/.exec(plainText(heading))?.[1] ?? '',
    articles,
    answers,
    stars: says(/^Both parts of this puzzle are complete/) ? 2 : answers.length,
    isLoggedOut:
      says(/^To play, please identify yourself/) ||
      findAll(document, 'a').some((link) => flowedText(link) === '[Log In]'),
  };
}
