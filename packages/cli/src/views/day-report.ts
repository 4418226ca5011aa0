import { sep } from 'node:path';
import { labelOf } from '@adventkit/core/host';
import { duration } from '../base/text/quantities.js';
import { bold, dim, green, oneLine, red, yellow } from '../base/text/style.js';
import { indent } from '../base/text/table.js';
import type { Report } from '../solving/day-runner.js';
import type { Problem, Result } from '../solving/result.js';

const TIME_WIDTH = 8;

/** Prints one day's results as they arrive, so that part 1 shows while part 2 still runs. */
export class DayReport implements Report {
  private shown?: Partial<Result>;
  /** The last row for the input that is shown. */
  private previous?: Result;
  /** One bug fails every example alike, and its stack is worth reading once. */
  private readonly said = new Set<string>();

  constructor(
    private readonly print: (text: string) => void,
    private readonly printProblem: (text: string) => void,
  ) {}

  /** Names the day and the input, ahead of whatever the solution prints. */
  begin(label: Partial<Result>): void {
    if (!this.shown) this.print(heading(label));
    if (label.input !== this.shown?.input) {
      if (label.input) this.print(dim(oneLine(label.input)));
      this.previous = undefined;
    }
    this.shown = label;
  }

  add(result: Result): void {
    const isFileAtFault = result.error?.file !== undefined && result.error.line === undefined;
    // Such an error names the file itself, and no part has run.
    this.begin(isFileAtFault ? { ...result, input: undefined } : result);
    const { previous } = this;
    this.previous = result;
    if (!previous && result.parseNs !== undefined) this.print(row('parse', result.parseNs, ''));

    const { reading, solveNs } = result;
    if (reading && solveNs) this.print(row('run', solveNs, dim('  the whole process')));
    if (result.part && !isFileAtFault)
      this.print(
        row(`part ${result.part}`, reading ? undefined : solveNs, verdict(result) + guessText(result)),
      );
    else if (result.note) this.print(indent(yellow(result.note)));
    for (const picture of pictures(result)) this.print(indent(picture, 4));
    for (const warning of result.warnings ?? []) {
      if (!previous?.warnings?.includes(warning)) this.printProblem(indent(warningText(warning), 4));
    }

    const problem = result.error && describeProblem(result.error);
    if (!problem || this.said.has(problem)) return;
    this.said.add(problem);
    this.printProblem(isFileAtFault ? `${red('✗')} ${problem}` : indent(problem, 4));
  }
}

/** Shows the line that a program's answer was read from, unless the reading is certain. */
function guessText({ reading, status }: Result): string {
  const isGuess = reading?.certainty === 'guess' && status !== 'correct';
  return isGuess ? dim(`  read from "${oneLine(reading.line.trim().slice(-60))}"`) : '';
}

export function heading({ year, day, variant, title, folder }: Partial<Result>): string {
  const label = year && day ? labelOf({ year, day, variant }) : (folder ?? '');
  return `${bold(oneLine(label))}  ${oneLine(title ?? '')}`.trimEnd();
}

/** The answer with its tick or cross, or what stands in its place. */
export function mark({ status, answer = '', note, warnings }: Result): string {
  const shown = answer.includes('\n') ? 'a picture' : exact(answer);
  const doubt = warnings ? ` ${yellow('⚠')}` : '';
  switch (status) {
    case 'solved':
      return `  ${bold(shown)}${doubt}`;
    case 'correct':
      return `${green('✓')} ${bold(shown)}${doubt}`;
    case 'wrong':
      return red(`✗ ${shown}`);
    case 'skipped':
      return dim(`– ${note?.split(':')[0]}`);
    case 'error':
    case 'timeout':
      return red(`✗ ${status}`);
  }
}

export function verdict(result: Result): string {
  if (result.status !== 'wrong') return mark(result);
  const { expected, note } = result;
  const wanted = expected?.includes('\n') ? 'the picture below' : exact(expected ?? '');
  return `${mark(result)}  ${expected === undefined ? note : `expected ${wanted}`}`;
}

export function warningText(warning: string): string {
  return `${yellow('⚠')} ${oneLine(warning)}`;
}

export function pictures({ picture, expected, status }: Result): string[] {
  const wanted = status === 'wrong' && expected?.includes('\n') ? [dim('expected:'), expected] : [];
  return picture ? [picture, ...wanted] : wanted;
}

export function describeProblem({ message, file, line, column, excerpt, stack }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  const frames = stack && dim(indent(stack.replaceAll(process.cwd() + sep, '')));
  return [place ? `${place}  ${message}` : message, excerpt, frames].filter(Boolean).join('\n');
}

/** Quotes an answer whose spaces would otherwise go unseen. */
export function exact(answer: string): string {
  return oneLine(answer.trim() === answer ? answer : `"${answer}"`);
}

function row(label: string, ns: number | undefined, text: string): string {
  const time = dim((ns === undefined ? '' : duration(ns)).padStart(TIME_WIDTH));
  return `  ${label.padEnd(6)} ${time}  ${text}`.trimEnd();
}
