import { labelOf, partsOf, type Puzzle } from '@adventkit/core/host';
import type { Reply } from '@adventkit/site';
import { shellWord } from '../../base/shell-word.js';
import { countdown } from '../../base/text/quantities.js';
import { green, oneLine, red, yellow } from '../../base/text/style.js';
import { exact } from '../../views/day-report.js';
import type { Attempt, Solved } from './submission-rules.js';

/** How an answer compares with that of a part which is already solved. */
export function solvedText({ year, day }: Puzzle, { part, answer }: Attempt, solved: Solved): string {
  if (solved.answer === undefined)
    return `Part ${part} is already solved, so nothing was sent. \`aoc read ${year} ${day}\` shows its answer.`;
  const comparison =
    answer === solved.answer
      ? `${green('✓')} ${exact(answer)} is the accepted answer`
      : `${red('✗')} ${exact(answer)} differs from the accepted answer, ${exact(solved.answer)}`;
  const hint =
    solved.by === 'user' ? '\nThat came from `aoc accept`. --force asks the site all the same.' : '';
  return `Part ${part} is already solved, so nothing was sent.\n${comparison}${hint}`;
}

export function whyHint({ year, day }: Puzzle, { part, answer }: Attempt): string {
  const command = oneLine(`aoc why ${year} ${day} ${shellWord(answer)} --part ${part}`);
  return `\`${command}\` looks for the mistake, and does not show the answer.`;
}

export function replyText({ year, day }: Puzzle, { part, answer }: Attempt, reply: Reply): string {
  const { verdict, waitSeconds = 0, text } = reply;
  const subject = `${labelOf({ year, day })} part ${part}: ${exact(answer)}`;
  const wait = `The next answer can go in ${countdown(waitSeconds * 1000)}`;
  const read = `\`aoc read ${year} ${day}\``;
  const notJudged = `${yellow('?')} ${subject} was not judged`;

  switch (verdict) {
    case 'right': {
      const next = part < partsOf({ year, day }).length ? ` ${read} shows part 2.` : '';
      return `${green('✓')} ${subject} is right ${yellow('★')}${next}`;
    }
    case 'wrong':
    case 'too-high':
    case 'too-low': {
      const hint = text.includes('someone else')
        ? "\nIt answers someone else's input. Check that you are logged in to the account that your input is from."
        : '';
      return `${red('✗')} ${subject} is ${verdict.replace('-', ' ')}. ${wait}.${hint}`;
    }
    case 'too-soon':
      return `${notJudged}: it came too soon. ${wait}; --wait waits for that.`;
    case 'wrong-level':
      return `${notJudged}: the part is already solved, or not open yet. ${read} tells which.`;
    case 'empty':
      return `${notJudged}: the site saw no answer in it.`;
    case 'unknown':
      return `${yellow('?')} ${subject} got an unknown reply, which counts neither way:\n${text.slice(0, 2000)}`;
  }
}
