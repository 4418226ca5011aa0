// Most templates for a day have a function for part 2 that only returns 0 or -1, until its owner writes it.
import type { Part } from '@adventkit/core/host';
import type { Clues } from './output.js';

const NAME = String.raw`(?:\w*(?:part|star|task|solve|solution|puzzle|problem)|p)_?(?:2|two|b)`;
const WITH_DEF = String.raw`def (?:self\.)?${NAME}\b.*\n`;
const WITH_BRACE = String.raw`(?!\W*(?:if|else|while|for|switch|match)\b).*\b${NAME}(?: = [^(\n]*)?\(.*\s?\{\s*`;
/** A template may parse the input first, or start a clock. */
const PREPARATION = String.raw`(?:(?=.*=|defer )(?!.*\b(?:def|if|unless|for|while|do|return|print\w*)\b).*[^{:\n]\n){0,2}`;
/** Any other number may be an answer that was worked out by hand. */
const NUMBER = String.raw`-\d+|[01]`;
const IS_STUB_NUMBER = new RegExp(`^(?:${NUMBER})$`);
const RESULT = String.raw`(?:return )?(?:Ok\(|Some\()?(${NUMBER})L?\)?(?:, nil)?;? *(?:\}|$)`;
const STUB = new RegExp(`^(?:${WITH_DEF}|${WITH_BRACE})${PREPARATION}${RESULT}`, 'im');

/** The number that a source's function for part 2 returns, if that is all which it does. */
export function stubValueIn(source: string): string | undefined {
  const statements = source
    .split('\n')
    .map((line) => line.replace(/(^|\s)(#|\/\/).*/s, '').trim())
    .filter(Boolean);
  return STUB.exec(statements.join('\n'))?.[1];
}

/** The clues to part 1 alone, if what stands for part 2 is the number that this source's stub returns. */
export function withoutStub(
  clues: ReadonlyMap<Part, Clues>,
  source: string | undefined,
): ReadonlyMap<Part, Clues> | undefined {
  const [first, stub] = [clues.get(1), clues.get(2)?.likeliest];
  if (!stub || !IS_STUB_NUMBER.test(stub.answer) || stub.answer !== stubValueIn(source ?? ''))
    return undefined;
  return new Map(first && [[1, { ...first, all: first.all.filter(({ id }) => id !== stub.id) }]]);
}
