// Guesses a page's examples. Puzzles are prose, so these are rules of thumb, and the user has the last word:
//
// - An input is a block that its paragraph introduces as an example. Blocks that show one being worked
//   through refer back ("above", "again"), or have another shape.
// - Its answer is the last emphasised value before the next input.
// - An input that is given no answer was a warm-up, if a larger or fuller one follows.
import { trimLineBreaks } from '@adventkit/core/host';
import { plainText, runsOf, type Block } from './article.js';
import { answerIn } from './example-answer.js';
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

interface Pair {
  readonly text: string;
  readonly answer?: string;
  /** The page goes on to further inputs, with answers of their own. */
  readonly isFirstOfSeveral?: boolean;
}

const SHORTEST_SNIPPET = 8;

const SAYS_EXAMPLE = /\bexample\b/i;
const HINTS_EXAMPLE = /\b(suppose|consider|for instance|puzzle input|might look like|imagine)\b/i;
const PRESENTS_INPUT = /\bfor example, (suppose|consider)\b[^.]* the following\b/i;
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
  const until = one.isFirstOfSeveral ? SAYS_ANOTHER : undefined;
  const shared = answerIn(second.slice(0, fresh?.index), { until, isStrict: fresh !== undefined });
  if (!fresh || shared !== undefined) return [{ ...proposal, part2: shared }];
  const two = follow(second, later, fresh);
  return [proposal, { text: two.text, part2: two.answer }];
}

/** Every block of the page, for the user to pick from. */
export function exampleBlocks({ articles }: Page): string[] {
  return [...new Set(articles.flatMap(candidatesIn).map(({ text }) => text))];
}

/** The code in the page's sentences that is long enough to be an input, and is more than one number. */
export function exampleSnippets({ articles }: Page): string[] {
  const prose = articles.flat().filter(({ kind }) => kind !== 'pre');
  const code = prose.flatMap((block) => runsOf(block, 'isCode').map(({ text }) => text));
  return [...new Set(code.filter((text) => text.length >= SHORTEST_SNIPPET && !/^-?\d+$/.test(text)))];
}

/** Pairs an input with its answer, moving on from a warm-up. */
function follow(article: Block[], candidates: Candidate[], start: Candidate): Pair {
  let input = start;
  for (const next of candidates.filter(({ index }) => index > start.index)) {
    const answer = answerIn(article.slice(input.index, next.index), { isStrict: true });
    if (answer !== undefined && SAYS_ANOTHER.test(next.intro) && isNewInput(next, input.text)) {
      return { text: input.text, answer, isFirstOfSeveral: true };
    }
    if (isLarger(next, input) || (answer === undefined && completes(next, input))) input = next;
  }
  return { text: inputIn(input, article), answer: answerIn(article.slice(input.index)) };
}

function isLarger(next: Candidate, input: Candidate): boolean {
  const isSaidToBe = SAYS_LARGER.test(next.intro) || SAYS_ANOTHER.test(next.intro);
  return isNewInput(next, input.text) && (isSaidToBe || next.text.length >= 2 * input.text.length);
}

/** Whether the input so far was only one section of this block, or a sketch of what it is about. */
function completes({ intro, text }: Candidate, input: Candidate): boolean {
  if (text.startsWith(`${input.text}\n\n`)) return HINTS_EXAMPLE.test(intro);
  return PRESENTS_INPUT.test(intro) && !PRESENTS_INPUT.test(input.intro) && !REFERS_BACK.test(intro);
}

function isNewInput({ intro, text, hasEmphasis }: Candidate, previous: string): boolean {
  if (text === previous || /\babove\b/i.test(intro) || SAYS_SMALLER.test(intro)) return false;
  const likeness = similarity(text, previous);
  if (SAYS_ANOTHER.test(intro) || /\bconsider (the following|this) (larger|longer)/i.test(intro))
    return likeness >= 0.6;
  if (intro.endsWith('For example:')) return likeness >= 0.8;
  return /\bfor example\b/i.test(intro) && !REFERS_BACK.test(intro) && !hasEmphasis && likeness >= 0.8;
}

/** How alike two texts are in the kinds of character that they use, from 0 to 1. */
function similarity(a: string, b: string): number {
  const kinds = (text: string): Set<string> =>
    new Set(text.replace(/\d/g, '0').replace(/[a-z]/g, 'a').replace(/[A-Z]/g, 'A').replaceAll('\n', ''));
  const [first, second] = [kinds(a), kinds(b)];
  return [...first].filter((kind) => second.has(kind)).length / new Set([...first, ...second]).size;
}

/** A block may only trace an input, which then stands in the sentence before it, or as its initial state. */
function inputIn({ index, text }: Candidate, article: Block[]): string {
  const intro = article[index - 1];
  const supposed = (intro ? runsOf(intro, 'isCode') : []).find(
    ({ before, after }) => /\bfor example, suppose your\b[^.]*$/i.test(before) && after.startsWith('.'),
  );
  return supposed?.text ?? /^Initial[a-z ]*:\s([^]*?)\n+After /.exec(text)?.[1] ?? text;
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
    const text = trimLineBreaks(plainText(block));
    return {
      index,
      text,
      intro: sentences.slice(-2).join(' '),
      hasEmphasis: block.spans.some((span) => span.isEmphasised),
    };
  });
}

/** With no block to go by: the longest code in the first passage that gives an example. */
function inlineExample(article: Block[]): Pair | undefined {
  const start = article.findIndex((block) => SAYS_EXAMPLE.test(plainText(block)));
  const index = article.findIndex(
    (block, i) => start >= 0 && i >= start && runsOf(block, 'isCode').length > 0,
  );
  const block = article[index];
  if (!block) return undefined;

  const code = runsOf(block, 'isCode').map(({ text }) => text);
  // In a list, each item is an example of its own.
  if (block.kind === 'item') return { text: code[0]!, answer: answerIn([block]) ?? code[1] };
  const text = code.reduce((longest, next) => (next.length > longest.length ? next : longest));
  return { text, answer: answerIn(article.slice(index)) };
}
