import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Mistake, Working } from '@adventkit/core';
import {
  findSmallInput,
  performMistake,
  performWorking,
  readExamples,
  readWorkingFiles,
  sourceOf,
  type Part,
} from '@adventkit/core/host';
import { unstyled } from '../../packages/cli/src/base/text/style.js';
import { workingText } from '../../packages/cli/src/views/working.js';
import { describe, examplesOf, loadBundle, type Case, type Subject } from './subject.js';

/** A working may decline any input but an example and the smallest. */
const SMALLEST = 0.002;
const SCALES = [SMALLEST, 0.005, SMALLEST, 0.01, SMALLEST, 0.02, 0.05];
const SCREENS = { lines: 100, columns: 160 };

/** The first fault of a day's working, and that of each of its mistakes. */
export async function workingFaults(day: Subject, count: number): Promise<string[]> {
  const { folder, variant } = day.plugin;
  const hasBundle = ['explain.ts', 'mistakes.ts'].some((name) => existsSync(join(folder, 'src', name)));
  const { working, mistakes } = readWorkingFiles(
    hasBundle ? loadBundle(join(folder, 'dist', 'working.cjs')) : {},
  );
  const isMissing = !working && day.hasGenerator && !variant;
  const faults = [working ? await workingFault(day, working, count) : isMissing && 'it has no working'];
  for (const mistake of mistakes) {
    const fault = await mistakeFault(day, mistake);
    faults.push(fault && `the mistake "${mistake.name}" ${fault}`);
  }
  return faults.flatMap((fault) => fault || []);
}

function questionOf({ text, params }: Case, part: Part) {
  return { source: sourceOf(text), part, overrides: { values: params } };
}

async function workingFault(day: Subject, working: Working, count: number) {
  const cases = examplesOf(day.plugin).map((input) => ({ input, mayDecline: false }));
  for (let index = 0; day.hasGenerator && index < count; index++) {
    const scale = SCALES[index % SCALES.length]!;
    cases.push({ input: day.generated(index + 1, scale), mayDecline: scale > SMALLEST });
  }

  for (const [index, { input, mayDecline }] of cases.entries()) {
    for (const outcome of await day.run(input)) {
      if (outcome.kind !== 'answered') continue;
      const { part, answer } = outcome;
      const subject = `the working, on ${input.name}: part ${part}`;
      day.announce(subject);
      // It must reach the answer with its steps switched off too, so the larger inputs take turns.
      const hasSteps = !mayDecline || index % 2 === 0;
      const worked = await performWorking(working, questionOf(input, part), { hasSteps }).catch(
        (error: unknown) => describe({ kind: 'failed', part, error }),
      );
      if (typeof worked === 'string') return `${subject} gives ${worked}`;
      if (worked.kind === 'absent') return `the working has no part ${part}`;
      if (worked.kind === 'too-large') {
        if (mayDecline) continue;
        return `${subject} declines it: ${worked.reason}`;
      }
      if (worked.answer !== answer) return `${subject} gives ${worked.answer}, and the day ${answer}`;
      const fault = hasSteps && pageFault(unstyled(workingText(worked.steps)));
      if (fault) return `${subject} ${fault}`;
    }
  }
}

function pageFault(text: string) {
  const lines = text.split('\n');
  const slip = /\[object \w+\]|\bundefined\b|\bNaN\b/.exec(text);
  if (text.trim() === '') return 'shows no step';
  if (slip) return `shows "${slip[0]}"`;
  if (lines.length > SCREENS.lines) return `takes ${lines.length} lines, which is more than two screens`;
  const wide = lines.find(({ length }) => length > SCREENS.columns);
  return wide && `has a line of ${wide.length} characters: ${wide.slice(0, 60)}…`;
}

async function mistakeFault(day: Subject, mistake: Mistake) {
  if (/^(if|If) |\.$/.test(mistake.if))
    return 'must have an `if` that completes "You get exactly this if …."';
  const failed = [];
  for (const { number, expected, params, load } of readExamples(day.plugin.folder)) {
    for (const part of mistake.parts.filter((spoilt) => expected.has(spoilt))) {
      day.announce(`the mistake "${mistake.name}", on example ${number}`);
      const question = { source: load(), part, overrides: { values: params } };
      const answer = await performMistake(mistake, question).catch((error: unknown) => `"${String(error)}"`);
      if (answer !== expected.get(part))
        failed.push({
          number,
          text: `gives ${answer} on part ${part} of example ${number}, not ${expected.get(part)}`,
        });
    }
  }
  const { failsExamples = [] } = mistake;
  const unlisted = failed.find(({ number }) => !failsExamples.includes(number));
  if (unlisted)
    return `${unlisted.text}. If people make it all the same, add ${unlisted.number} to its failsExamples`;
  const passed = failsExamples.find((listed) => !failed.some(({ number }) => number === listed));
  if (passed) return `passes example ${passed}. Take that out of its failsExamples`;

  for (const part of day.generate ? mistake.parts : []) {
    day.announce(`the mistake "${mistake.name}", on generated inputs`);
    if (!(await findSmallInput(mistake, part, day.generate!)))
      return `gives a wrong answer to part ${part} on no small generated input`;
  }
}
