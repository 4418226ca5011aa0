import { availableParallelism } from 'node:os';
import { inject, injectable } from '@adventkit/core';
import { Fault, labelOf, MissingInput, partsOf, type Part } from '@adventkit/core/host';
import { orFault } from '../../../base/fault-of.js';
import type { Control } from '../../../services/control.js';
import { codeOf } from '../../../services/programs/languages.js';
import { inputsOf, ownersInput, type ProgramDay } from '../../../services/programs/program-days.js';
import type { Entry, Way } from '../../../services/programs/programs-file.js';
import { Terminal } from '../../../services/terminal.js';
import { Discovery } from '../../../solving/program/discovery.js';
import type { Tried } from '../../../solving/program/probe.js';
import { lineEndsOf } from '../../../solving/program/line-ends.js';
import { findOwnInput, realInputAt, textFilesNear } from '../../../solving/program/own-input.js';
import { Programs } from '../../../solving/program/programs.js';
import { ShippedAid } from '../../../solving/program/shipped-aid.js';
import { inputsPattern, type Subject } from '../../../solving/program/ways.js';
import type { NamedSource } from '../../../solving/runnable.js';
import { CommonInput } from '../../../solving/variants.js';
import { blameText } from '../../../views/line-ends.js';
import { whyNotRun } from '../../../views/ways.js';
import type { Arrival } from './arrival.js';

/** What was found out about one day's program. */
export interface Finding extends Arrival {
  readonly day: ProgramDay;
  /** Absent if no way was seen to work. */
  readonly way?: Way;
  /** The pattern of its owner's input. */
  readonly inputs?: string;
}

/** What the days that have been tried so far suggest for the next. */
interface Habits {
  readonly ways: Way[];
  readonly inputs: string[];
  /** Any of the owner's inputs, for how its lines end. */
  someInput?: string;
  files?: string[];
}

/** Tries programs, to find out how each takes its input and whether it agrees with the shipped day. */
@injectable()
export class ProgramImport {
  constructor(
    @inject(Discovery) private readonly discovery: Discovery,
    @inject(Programs) private readonly programs: Programs,
    @inject(CommonInput) private readonly common: CommonInput,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** @param earlier The entries that an earlier import wrote for this pattern, which their owner may have edited. */
  async check(
    days: readonly ProgramDay[],
    given: Entry,
    earlier: readonly Entry[],
    control: Control,
  ): Promise<Finding[]> {
    const { default: pMap } = await import('p-map');
    const habits: Habits = { ways: [], inputs: [given, ...earlier].flatMap(({ inputs }) => inputs ?? []) };
    // A day's own number must be told from the 1 and 2 of the parts, and padding shows only below 10.
    const isTelling = ({ day }: ProgramDay): number => Number(day > 2 && day < 10);
    const [first, ...rest] = days.toSorted((a, b) => isTelling(b) - isTelling(a));
    let done = 0;
    const check = (day: ProgramDay): Promise<Finding> => {
      this.terminal.status(`Trying ${labelOf(day)}, ${++done} of ${days.length}…`);
      return this.checkDay(day, given, earlier, habits, control);
    };
    return first
      ? [await check(first), ...(await pMap(rest, check, { concurrency: availableParallelism() }))]
      : [];
  }

  private async checkDay(
    day: ProgramDay,
    given: Entry,
    earlier: readonly Entry[],
    habits: Habits,
    control: Control,
  ): Promise<Finding> {
    const { program, year } = day;
    const subject = { puzzle: { year, day: day.day }, program, code: codeOf(program.root, program.file!) };
    const shipped = this.programs.shipped(day);
    const { own, inputs } = await this.ownInput(subject, given, habits);
    const input =
      own ?? (await orFault(() => this.common.of([shipped ?? this.programs.of(day)], undefined, control)));
    if (input instanceof MissingInput) return { day, status: 'unchecked', text: 'has no input to try it on' };
    if (input instanceof Fault) return { day, status: 'unchecked', text: `was not tried: ${input.message}` };

    const search = {
      ...control,
      input,
      ownInput: own?.path,
      lineEndsLike: habits.someInput,
      known: [...habits.ways],
      stored: earlier,
    };
    const tried = await this.discovery.find(subject, search);
    if (!tried?.readsInput) return { day, inputs, status: 'failed', text: whyNotRun(tried) };
    if (!habits.ways.some((way) => JSON.stringify(way) === JSON.stringify(tried.way)))
      habits.ways.push(tried.way);
    const right = await new ShippedAid(shipped).answersTo(input, control);
    const isOpened = inputs !== undefined && inputs === inputsOf({ file: given.file, ...tried.way });
    return {
      day,
      way: tried.way,
      inputs: isOpened && !given.inputs ? undefined : inputs,
      ...judged(tried, input, right, partsOf(day)),
    };
  }

  /** It looks where the other days' inputs are, and then near the source. */
  private async ownInput(
    subject: Subject,
    given: Entry,
    habits: Habits,
  ): Promise<{ own?: NamedSource; inputs?: string }> {
    const { puzzle, program, code } = subject;
    const shipped = this.programs.shipped(puzzle);
    for (const inputs of habits.inputs) {
      const path = ownersInput(program.root, [{ ...given, inputs }], puzzle);
      const own =
        path === undefined
          ? undefined
          : await realInputAt(path, inputs === given.inputs ? undefined : shipped);
      if (own) return { own, inputs };
    }
    if (given.inputs !== undefined) return { inputs: given.inputs };

    const own = await findOwnInput(code, puzzle, (habits.files ??= textFilesNear(code)), shipped);
    const inputs = own && inputsPattern(subject, own.path!);
    habits.someInput ??= own?.path;
    if (inputs !== undefined) habits.inputs.push(inputs);
    return { own, inputs };
  }
}

function judged(
  { outcomes, lineEnds }: Tried,
  input: NamedSource,
  right: ReadonlyMap<Part, string>,
  parts: readonly Part[],
): Arrival {
  if (lineEnds && input.path !== undefined)
    return {
      status: 'differs',
      text: `is right but for ${blameText(input.name, lineEndsOf(input.path), lineEnds)}`,
    };
  for (const outcome of outcomes) {
    const { part } = outcome;
    if (outcome.kind === 'failed' && outcome.error.timedOut)
      return {
        status: 'unchecked',
        text: `is too slow to check part ${part} here. \`aoc compare\` waits longer`,
      };
    if (outcome.kind === 'failed')
      return {
        status: 'differs',
        text: `part ${part} fails on ${input.name}: ${lastLineOf(outcome.error.message)}`,
      };
    if (outcome.kind !== 'answered' || (right.get(part) ?? outcome.answer) === outcome.answer) continue;
    return outcome.reading?.certainty === 'guess'
      ? {
          status: 'unchecked',
          text: `part ${part} may have been misread from "${outcome.reading.line.trim().slice(-60)}". \`aoc compare\` looks more closely`,
        }
      : { status: 'differs', text: `part ${part} differs from the shipped day on ${input.name}` };
  }
  const answered = outcomes.filter(({ kind }) => kind === 'answered').map(({ part }) => part);
  const only = answered.length < parts.length ? `. It prints part ${answered[0]} only` : '';
  return right.size === 0
    ? { status: 'unchecked', text: `runs on ${input.name}, with no shipped day to check it${only}` }
    : { status: 'agrees', text: `agrees with the shipped day on ${input.name}${only}` };
}

/** The line of a failure that says most. */
export function lastLineOf(message: string): string {
  const lines = message.split('\n').map((line) => line.trim());
  return (
    lines.findLast((line) => /^[\w.]*(Error|Exception)\b.*:/.test(line)) ??
    lines.find((line) => /error|panic/i.test(line)) ??
    lines[0]!
  ).replace(/^does not run: |(\. It printed)?:$/g, '');
}
