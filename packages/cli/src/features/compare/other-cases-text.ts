import { PAGE } from '@adventkit/core/host';
import { inRows } from '../../base/text/abreast.js';
import { plural } from '../../base/text/quantities.js';
import { bold, green, oneLine, red } from '../../base/text/style.js';
import { indent } from '../../base/text/table.js';
import type { Case, OtherCases } from './other-cases.js';

const GUTTER = 4;

/** Each input under its answers. As many stand side by side as fit the page. */
export function otherCasesText({ wrong, right, cases }: OtherCases, name: string): string {
  if (right === 0 && cases.every(({ answer }) => answer === undefined)) return alwaysFailsText(wrong);
  const tally = `Of ${plural(wrong + right, 'small generated input')}, ${name} is wrong in this way on ${wrong} and right on ${right}. Here are some of them:`;
  const body = [tally, ...inRows(cases.map(caseText), GUTTER, PAGE.width)].join('\n\n');
  return `${bold('Other small inputs')}\n${indent(body)}`;
}

function alwaysFailsText(count: number): string {
  const text = `It fails in the same way on all ${plural(count, 'small generated input')}, so no input is to blame. If it works when you run it, it needs another command, which --with gives, or a file that has been edited first.`;
  return `${bold('Other small inputs')}\n${indent(text)}`;
}

function caseText({ input, answer, expected }: Case): string {
  const verdict =
    answer === expected
      ? `${green('✓')} ${oneLine(expected)}`
      : `${red('✗')} ${oneLine(answer ?? 'error')}, not ${oneLine(expected)}`;
  return `${verdict}\n${input}`;
}
