import { plainText, runsOf, type Block } from './article.js';

/** A value in a puzzle's prose. */
interface Value {
  readonly text: string;
  readonly isCode: boolean;
  /** Its sentence, up to the value. */
  readonly lead: string;
  readonly block: Block;
}

export interface AnswerSearch {
  /** What comes after this phrase is about other inputs. */
  readonly until?: RegExp;
  /** Takes only emphasised code, and no weaker sign. */
  readonly isStrict?: boolean;
}

const MORE_EXAMPLES = /\b(more|other) examples\b/i;
const ABOUT_A_SMALLER_ONE = /\b(smaller|simpler) example\b/i;

/** The answer that some prose leads up to. The working comes before the result, so it is the last value. */
export function answerIn(
  blocks: readonly Block[],
  { until, isStrict }: AnswerSearch = {},
): string | undefined {
  const isOver = (text: string): boolean => MORE_EXAMPLES.test(text) || Boolean(until?.test(text));
  const end = blocks.findIndex((block) => isOver(plainText(block)));
  const prose = blocks.slice(0, end < 0 ? undefined : end + 1).filter(({ kind }) => kind !== 'pre');
  const find = (flag: 'isEmphasised' | 'isCode'): Value[] =>
    prose.flatMap((block) => valuesIn(block, flag, isOver));

  const stressed = find('isEmphasised').filter(
    ({ text, isCode }) => isCode || (!isStrict && /^-?\d+( [a-z]+)?$/.test(text)),
  );
  const stated = isStrict
    ? []
    : find('isCode').filter(({ lead, text }) => /\bexample\b/i.test(lead) && /^-?\d+$/.test(text));
  // A list usually holds the steps, and a paragraph the result.
  const value = stressed.findLast(({ block }) => block.kind !== 'item') ?? stated.at(-1) ?? stressed.at(-1);
  return value?.isCode ? value.text.split(' = ').at(-1) : value?.text.split(' ')[0];
}

function valuesIn(block: Block, flag: 'isEmphasised' | 'isCode', isOver: (text: string) => boolean): Value[] {
  return runsOf(block, flag).flatMap(({ text, isCode, before, after }) => {
    const lead = before.split(/[.!?]\s/).at(-1)!;
    // A question is about the real input, and a stress inside a word points at something.
    const isAsked = /^[^.!:]*\?/.test(after);
    const isInsideWord = /[a-z\d]$/i.test(before) || (/^[a-z\d]/i.test(after) && !/^\d+$/.test(text));
    return isAsked || isInsideWord || isOver(before) || ABOUT_A_SMALLER_ONE.test(lead)
      ? []
      : { text, isCode, lead, block };
  });
}
