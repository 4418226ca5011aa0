// Guesses a page's examples. Puzzles are prose, so these are rules of thumb, and the user has the last word:
//
// - An input is a block that its paragraph introduces as an example. Blocks that show one being worked
//   through refer back ("above", "again"), or have another shape.
// - Its answer is the last emphasised value before the next input, since the working leads up to the result.
// - A first input that is given no answer was a warm-up, if a larger one follows.
import { plainText, type Block, type Span } from './article.js';
import type { Page } from './page.js';

export interface Proposal {
  text: string;
  part1?: string;
  part2?: string;
}

/** A possible input, at an index of its article. */
interface Candidate {
  readonly index: number;
  readonly text: string;
  /** The last sentences before it. */
  readonly intro: string;
  readonly hasEmphasis: boolean;
}

const SAYS_EXAMPLE = /\bexample\b/i;
const HINTS_EXAMPLE = /\b(suppose|consider|for instance|puzzle input|might look like|imagine)\b/i;
const REFERS_BACK =
  /\b(above|again|earlier|previous|before|same|original|(in|for|with|continuing) (this|the|that)( first)? example)\b/i;
const SAYS_ANOTHER =
  /\b(another|second|third|new|different|larger|longer|bigger|complex|interesting)\b[^.]{0,30}\bexample\b/i;
const SAYS_LARGER = /\b(larger|longer|bigger|more complex|more complicated)\b/i;
const SAYS_SMALLER = /\b(smaller|simpler) example\b/i;

/** The best guess, as entries for examples.json. Part 2 shares part 1's entry unless it brings its own input. */
export function proposeExamples({ articles: [first = [], second = []] }: Page): Proposal[] {
  const candidates = candidatesIn(first);
  const opening =
    candidates.find(({ intro }) => SAYS_EXAMPLE.test(intro)) ??
    candidates.find(({ intro }) => HINTS_EXAMPLE.test(intro)) ??
    candidates[0];
  const one = opening ? follow(first, candidates, opening) : inlineExample(first);
  if (!one) return [];
  const proposal: Proposal = { text: one.text, part1: one.answer };

  const later = candidatesIn(second);
  const known = new Set(candidates.map(({ text }) => text));
  const fresh = later.find((next) => isNewInput(next, one.text) && !known.has(next.text));
  const earlier = answerIn(second.slice(0, fresh?.index), second);
  if (!fresh || earlier !== undefined) return [{ ...proposal, part2: earlier }];
  const two = follow(second, later, fresh);
  return [proposal, { text: two.text, part2: two.answer }];
}

/** Every block of the page, for the user to pick from. */
export function exampleBlocks({ articles }: Page): string[] {
  return [...new Set(articles.flatMap(candidatesIn).map(({ text }) => text))];
}

/** Pairs an input with its answer, moving on from a warm-up. */
function follow(
  article: Block[],
  candidates: Candidate[],
  start: Candidate,
): { text: string; answer?: string } {
  let input = start;
  for (const next of candidates) {
    if (next.index <= input.index || !isNewInput(next, input.text)) continue;
    const answer = answerIn(article.slice(input.index, next.index), article, SAYS_ANOTHER.test(next.intro));
    if (answer !== undefined && SAYS_ANOTHER.test(next.intro)) return { text: input.text, answer };
    if (SAYS_LARGER.test(next.intro) || next.text.length >= 2 * input.text.length) input = next;
  }
  return { text: input.text, answer: answerIn(article.slice(input.index), article) };
}

function isNewInput({ intro, text, hasEmphasis }: Candidate, previous: string): boolean {
  if (text === previous || /\babove\b/i.test(intro) || SAYS_SMALLER.test(intro)) return false;
  const likeness = similarity(text, previous);
  if (SAYS_ANOTHER.test(intro) || /\bconsider (the following|this) (larger|longer)/i.test(intro))
    return likeness >= 0.6;
  return SAYS_EXAMPLE.test(intro) && !REFERS_BACK.test(intro) && !hasEmphasis && likeness >= 0.8;
}

/** How alike two texts are in the kinds of character that they use, from 0 to 1. */
function similarity(a: string, b: string): number {
  const kinds = (text: string): Set<string> =>
    new Set(text.replace(/\d/g, '0').replace(/[a-z]/g, 'a').replace(/[A-Z]/g, 'A').replaceAll('\n', ''));
  const [first, second] = [kinds(a), kinds(b)];
  return [...first].filter((kind) => second.has(kind)).length / new Set([...first, ...second]).size;
}

function candidatesIn(article: Block[]): Candidate[] {
  return article.flatMap((block, index) => {
    if (block.kind !== 'pre') return [];
    const before = article[index - 1];
    const sentences =
      before && before.kind !== 'pre'
        ? plainText(before)
            .trim()
            .split(/(?<=[.!?])\s+/)
        : [];
    const text = plainText(block).replace(/^\n+|\n+$/g, '');
    return {
      index,
      text,
      intro: sentences.slice(-2).join(' '),
      hasEmphasis: block.spans.some((span) => span.isEmphasised),
    };
  });
}

/** With no block to go by: the longest code in the first passage that gives an example. */
function inlineExample(article: Block[]): { text: string; answer?: string } | undefined {
  const start = article.findIndex((block) => SAYS_EXAMPLE.test(plainText(block)));
  if (start < 0) return undefined;
  const codeIn = ({ spans }: Block): string[] => runs(spans, (span) => span.isCode).map(({ text }) => text);
  const index = article.findIndex((block, i) => i >= start && codeIn(block).length > 0);
  const block = article[index];
  if (!block) return undefined;

  const code = codeIn(block);
  if (block.kind === 'item') return { text: code[0]!, answer: answerIn([block], article) ?? code[1] };
  // A list of further examples, each with its own answer, may follow.
  const more = article.findIndex((next, i) => i > index && /\bmore examples\b/i.test(plainText(next)));
  const text = code.reduce((longest, next) => (next.length > longest.length ? next : longest));
  return { text, answer: answerIn(article.slice(index, more < 0 ? undefined : more), article) };
}

/**
 * The last emphasised value in some blocks of an article. The article's last paragraph asks about the real
 * input, so its values do not count. With `isCodeOnly`, a number that is merely stressed does not count.
 */
function answerIn(blocks: Block[], article: Block[], isCodeOnly = false): string | undefined {
  const valuesIn = ({ kind, spans }: Block): string[] =>
    runs(kind === 'pre' ? [] : spans, (span) => span.isEmphasised)
      .filter(({ text, isCode }) => isCode || (!isCodeOnly && /^-?\d+( [a-z]+)?$/.test(text)))
      .filter(({ before }) => !SAYS_SMALLER.test(before.split(/[.!?]\s/).at(-1)!))
      .map(({ text, isCode }) => (isCode ? text.split(' = ').at(-1)! : text.split(' ')[0]!));
  const isQuestion = (block: Block): boolean =>
    block === article.at(-1) && !SAYS_EXAMPLE.test(plainText(block));
  return blocks
    .filter((block) => !isQuestion(block))
    .flatMap(valuesIn)
    .at(-1);
}

/** The stretches of neighbouring spans that pass a test, each with the text that precedes it. */
function runs(
  spans: Span[],
  test: (span: Span) => boolean,
): { text: string; isCode: boolean; before: string }[] {
  return spans.flatMap((span, start) => {
    if (!test(span) || (start > 0 && test(spans[start - 1]!))) return [];
    const end = spans.findIndex((next, i) => i > start && !test(next));
    const run = spans.slice(start, end < 0 ? undefined : end);
    const before = plainText({ spans: spans.slice(0, start) });
    return { text: plainText({ spans: run }).trim(), isCode: run.every(({ isCode }) => isCode), before };
  });
}
