// Many programs test their own answers, to an example or to their owner's input, and stop if one differs.
import { answersIn, messageOf, type Tried } from '../../solving/program/probe.js';
import { Program } from '../../solving/program/program.js';
import { skipsAsserts } from '../../solving/program/remedies.js';
import { answersOf, type Run } from './run.js';

const COMPARES = /assert|[=!]=|expect/i;
/** A failed assertion that shows a constant as long as an answer. */
const FAILED_ON_CONSTANT =
  /^\s*assert\b.{0,200}(part|ans|res|sol|total|p[12]).{0,200}==\s*["']?\d{3,}|^\s*right: `?"?\d{3,}|^\s*expected: '?\d{3,}/im;
/** An answer, or one that the site has refused as too low or too high. */
const WITH_LONG_CONSTANT = /([=!]=|[<>]=?)\s*\d{4}|\d{4}\s*([=!]=|[<>])/;

/** Whether a Python program's `assert` of a fixed answer has stopped it, or would stop it on any other input. */
export function isBoundByAssert({ outcomes, readsInput }: Tried, source: string): boolean {
  const message = messageOf(outcomes);
  if (/^\s*AssertionError/m.test(message))
    return !readsInput || FAILED_ON_CONSTANT.test(message) || WITH_LONG_CONSTANT.test(assertsIn(message));
  const asserts = assertsIn(source);
  return WITH_LONG_CONSTANT.test(asserts) || comparesWith(answersIn(outcomes), asserts);
}

function assertsIn(text: string): string {
  return text.match(/^[ \t]*assert\b.*/gm)?.join('\n') ?? '';
}

/**
 * Says so if these runs failed because the program asserts the answers to its owner's input.
 *
 * @param own Its run on that input, where its answers are known.
 */
export function assertionText(failures: readonly Run[], own?: Run): string | undefined {
  const program = failures[0]?.day;
  if (!(program instanceof Program)) return undefined;
  const messages = failures.map(({ results }) => results.find(({ error }) => error)?.error?.message ?? '');
  const answers = own ? [...answersOf(own).values()] : [];
  const isAsserted =
    messages.some(
      (message) =>
        isFailedAssertion(message) &&
        (FAILED_ON_CONSTANT.test(message) || telling(answers).some((answer) => message.includes(answer))),
    ) ||
    program.launchers.some(
      ({ code, shownCommand }) => code && !skipsAsserts(shownCommand) && comparesWith(answers, code.text),
    );
  if (!isAsserted) return undefined;
  // A command that was found has been tried with -O already, and the user's own is never changed.
  const { named = [], with: command = '' } = program.plugin.program;
  const maySkip = named.includes('--with') && command.includes('python') && !skipsAsserts(command);
  return `Your program asserts the answers to your own input, so it fails on any other. Take that check out${maySkip ? ', or give Python the flag -O' : ''}, and compare again.`;
}

/** Python's traceback also shows an `assert` whose call has crashed. */
function isFailedAssertion(message: string): boolean {
  return (message.includes('Traceback') ? /AssertionError/ : /assert/i).test(message);
}

function comparesWith(answers: readonly string[], source: string): boolean {
  const isAnswer = (word: string): boolean => telling(answers).includes(word.replaceAll('_', ''));
  return source
    .split('\n')
    .some((line) => COMPARES.test(line) && line.split(/[^\w,-]+|,(?!\d)/).some(isAnswer));
}

/** One or two digits stand in any source by chance. */
function telling(answers: readonly string[]): string[] {
  return answers.filter(({ length }) => length > 2);
}
