import { displayPath } from '../../base/display-path.js';
import { plural } from '../../base/text/quantities.js';
import { bold, dim, oneLine, yellow } from '../../base/text/style.js';
import { indent } from '../../base/text/table.js';
import { endsOf } from '../../services/programs/error-output.js';
import { causesText } from '../../views/causes.js';
import { workingText } from '../../views/working.js';
import { answersText } from './answers-text.js';
import { failsWhenSmall, type BuiltInSize } from './built-in-size.js';
import type { FailedCheck } from './checks.js';
import type { Comparison } from './comparison.js';
import type { Insight } from './insight.js';
import { otherCasesText } from './other-cases-text.js';
import { previewOf } from './preview.js';
import { lineCount, SMALL } from './shrinking/shrink.js';
import type { SourceLine } from './source-lines.js';
import { traceText } from './trace-text.js';
import type { Witness } from './witness.js';

/** A witness, and all that helps a person to see the mistake in it. */
export function witnessText(
  witness: Witness,
  {
    working,
    printed = '',
    causes = [],
    failedAt,
    checks = [],
    trace,
    others,
    builtIn,
    file,
  }: Insight & { file?: string },
  { isForEitherPart }: Comparison,
): string {
  const { text, part, method, tries, wasStopped, reference, suspect } = witness;
  const cause =
    causes.length > 0
      ? [`\n${bold('The mistake')}\n${indent(causesText(causes).replace(/^ {2}(?=You)/gm, ''))}`]
      : [];
  const checked = checks.length > 0 ? [`\n${checksText(checks)}`] : [];
  const sized = builtIn ? [builtInText(builtIn)] : [];
  const effort = `${plural(tries, 'input')} tried${wasStopped ? ', before the search was stopped' : ''}`;
  const failed = failedAt ? [indent(lineText(failedAt))] : [];
  const inside = [
    ...(printed.trim() ? [`\n${bold('What yours printed on it')}${endsOf(printed).slice(1)}`] : []),
    ...(trace ? [`\n${traceText(trace)}`] : []),
  ];
  if (!method || !file)
    return [noWitnessText(witness), ...failed, ...sized, ...inside, ...checked, ...cause].join('\n');
  return [
    `${bold(`They disagree on ${plural(lineCount(text), 'line')}`)} ${dim(`(from ${method.name}; ${effort})`)}`,
    `\n${indent(previewOf(text), 4)}\n`,
    indent(answersText([suspect, reference], isForEitherPart ? [1, 2] : [part])),
    ...failed,
    ...(method.isCut ? [yellow('It was cut down, so check that it still keeps the puzzle’s promises.')] : []),
    ...sized,
    ...(working ? [`\n${bold('How the reference gets there')}\n${indent(workingText(working))}`] : []),
    ...inside,
    ...checked,
    ...cause,
    ...(others ? [`\n${otherCasesText(others, suspect.name)}`] : []),
    `\n${others ? 'The input at the top' : 'It'} is saved as ${file}. To run it:`,
    `  ${suspect.day.commandFor(file, suspect.params)}`,
  ].join('\n');
}

function builtInText(builtIn: BuiltInSize): string {
  const doubt = `Your input has ${builtIn.size} ${builtIn.unit}, and the line below may rely on that. If it does, take the size from the input, and compare again.`;
  return `${yellow(doubt)}\n${indent(lineText(builtIn))}`;
}

function checksText(checks: readonly FailedCheck[]): string {
  const texts = checks.map((check) => `${lineText(check)}\n${indent(oneLine(check.what))}`);
  return `${bold('What the compiler’s checks find on it')}\n${indent(texts.join('\n'))}`;
}

function lineText({ path, line, text }: SourceLine): string {
  return `${dim(`${displayPath(path)}:${line}`)}  ${oneLine(text)}`;
}

function noWitnessText(witness: Witness): string {
  const { text, tries, failures, wasStopped } = witness;
  if (text.length <= SMALL.characters && !wasStopped)
    return 'Your input is small already, and no smaller one shows the same mistake. So it is the one to work through.';
  if (failsWhenSmall(witness))
    return `No smaller input was found, since yours gives no answer to ${failures} of the ${tries} that were tried. It may have a real input’s size built in.`;
  const effort = `${plural(tries, 'input')} tried`;
  if (wasStopped)
    return `The search was stopped before it found a smaller input (${effort}). --budget SECONDS gives it longer.`;
  return tries === 0
    ? 'No smaller input keeps the puzzle’s layout, so this one is the one to work through.'
    : `No smaller input shows the same mistake (${effort}).`;
}
