import { Program } from '../../solving/program/program.js';
import { answeredParts, answerOf, type Run } from './run.js';

const COMPARES = /assert|[=!]=|expect/i;
/** A failed assertion that shows a constant as long as an answer. */
const FAILED_ON_CONSTANT =
  /^\s*assert\b.*(part|ans|res|sol|total|p[12]).*==\s*["']?\d{3,}|^\s*right: `?"?\d{3,}|^\s*expected: '?\d{3,}/im;

/**
 * Says so if these runs failed because the program asserts the answers to its owner's input.
 *
 * @param own Its run on that input, where its answers are known.
 */
export function assertionText(failures: readonly Run[], own?: Run): string | undefined {
  const program = failures[0]?.day;
  if (!(program instanceof Program)) return undefined;
  const messages = failures.map(({ results }) => results.find(({ error }) => error)?.error?.message ?? '');
  const answers = own
    ? answeredParts(own)
        .map((part) => answerOf(own, part)!)
        .filter(({ length }) => length > 2)
    : [];
  const holdsAnswer = (text: string): boolean =>
    text
      .split('\n')
      .some(
        (line) =>
          COMPARES.test(line) &&
          line.split(/[^\w,-]+|,(?!\d)/).some((word) => answers.includes(word.replaceAll('_', ''))),
      );
  const isAsserted =
    messages.some(
      (message) =>
        /assert/i.test(message) &&
        (FAILED_ON_CONSTANT.test(message) || answers.some((answer) => message.includes(answer))),
    ) || program.launchers.some(({ code }) => code && holdsAnswer(code.text));
  return isAsserted
    ? 'Your program asserts the answers to your own input, so it fails on any other. Take that check out, or run Python with -O, and compare again.'
    : undefined;
}
