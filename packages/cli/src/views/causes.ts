import type { SmallInput } from '@adventkit/core/host';
import { plural } from '../base/text/quantities.js';
import { bold, cyan, dim } from '../base/text/style.js';
import { indent } from '../base/text/table.js';
import type { Cause } from '../solving/why/causes.js';
import { exact } from './day-report.js';

const LONGEST_LINE = 40;
const MOST_LINES = 30;

/** Each cause's sentence, and below it the small input on which it goes wrong. */
export function causesText(causes: readonly Cause[]): string {
  return causes
    .map(({ text, small }, index) => {
      const sentence = index === 0 ? text : indent(text.replace('You get', 'You also get'));
      return small ? `${sentence}\n${indent(smallInputText(small), 4)}` : sentence;
    })
    .join('\n');
}

/** An input, or its start if it is long. */
export function inputText(input: string): string {
  const lines = input.split('\n');
  const rest =
    lines.length > MOST_LINES ? [dim(`… ${plural(lines.length - MOST_LINES, 'line')} left out`)] : [];
  return [...lines.slice(0, MOST_LINES).map(cyan), ...rest].join('\n');
}

function smallInputText({ input, wrong, right }: SmallInput): string {
  const outcome = `that gives ${bold(exact(wrong))}, and the puzzle gives ${bold(exact(right))}`;
  const lines = input.split('\n');
  if (lines.length === 1 && input.length <= LONGEST_LINE) return `On the line \`${cyan(input)}\` ${outcome}.`;
  if (lines.length > MOST_LINES)
    return `On an input of ${lines.length} lines, which --json gives, ${outcome}.`;
  return `On this input ${outcome}:\n${indent(inputText(input))}`;
}
