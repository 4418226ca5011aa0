import type { Part } from '@adventkit/core/host';
import { plural } from '../../base/text/quantities.js';
import { bold, dim, green, oneLine, red, yellow } from '../../base/text/style.js';
import { indent, table } from '../../base/text/table.js';
import { endsOf } from '../../services/programs/error-output.js';
import type { Result } from '../../solving/result.js';
import { causesText } from '../../views/causes.js';
import { describeProblem, heading, mark, warningText } from '../../views/day-report.js';
import { workingText } from '../../views/working.js';
import type { Comparison } from './comparison.js';
import { isFailure, type Disagreement } from './differences.js';
import type { Insight } from './insight.js';
import { otherCasesText } from './other-cases-text.js';
import { isProgramRun, resultFor, type Run } from './run.js';
import type { Findings } from './search.js';
import type { Witness } from './witness.js';

/** More than this is in the file alone. */
const SHOWN = { lines: 40, columns: 200 };

/** Each side's answers to the whole input, their errors, and how a program was run and read. */
export function comparisonText(runs: readonly Run[], { input, reference, notes }: Comparison): string {
  const title = `${heading({ ...reference.day.plugin, variant: undefined, folder: undefined })}  ${dim(oneLine(input.name))}`;
  const remarks = [...notes, ...runs.flatMap(readingText)].map((text) => dim(`  ${text}`));
  return [title, indent(answers(runs, [1, 2])), ...remarks].join('\n');
}

export function conclusionText(
  { runs }: Comparison,
  disagreements: readonly Disagreement[],
  compared: readonly number[],
  request: { shrink?: boolean; hunt?: boolean },
): string {
  const partsText = (list: readonly number[]): string =>
    new Set(list).size > 1 ? 'both parts' : `part ${list[0]}`;
  const isProgram = runs.length === 2 && runs.some(isProgramRun);
  const who = isProgram ? 'Your program and the reference' : 'The variants';
  if (disagreements.length > 0) {
    const hint = request.shrink || request.hunt ? '' : ' --shrink looks for a small input that shows it.';
    const parts = partsText(disagreements.map(({ difference }) => difference.part));
    const hasOnlyFailed = isProgram && disagreements.every(({ difference }) => isFailure(difference));
    return `${red('✗')} ${hasOnlyFailed ? `Your program gives no answer to ${parts.replace('both parts', 'either part')}` : `${who} disagree on ${parts}`}.${hint}`;
  }
  if (compared.length === 0) return `${red('✗')} No part has two answers to compare.`;
  const unread = runs
    .filter(isProgramRun)
    .flatMap(({ results }) => results)
    .find(({ status }) => status === 'skipped');
  const hint = isProgram && !request.hunt ? ' --hunt tries generated inputs too.' : '';
  const rest = unread ? ` No answer to part ${unread.part} was found in its output.` : '';
  return `${green('✓')} ${who} agree on ${partsText(compared)}.${rest}${hint}`;
}

/** What the search found, as paragraphs. */
export function findingsText(
  findings: Findings & Insight & { file?: string },
  comparison: Comparison,
): string[] {
  const { witness, hunted, rightAtRealSize, rightWhenSmall, excuse, file } = findings;
  const isSlow = comparison.runs.some(({ results }) => results.some(({ status }) => status === 'timeout'));
  const safe = comparison.input.isGenerated
    ? 'It is likely to be right on a real input.'
    : 'Its answers to your input are right, and safe to submit.';
  const texts: string[] = [];
  if (rightWhenSmall !== undefined && !witness) texts.push(smallText(rightWhenSmall, isSlow));
  if (rightAtRealSize !== undefined) {
    const others =
      rightAtRealSize > 0
        ? `It is right on ${plural(rightAtRealSize, 'generated input')} of a real size too, and differs`
        : 'It differs';
    texts.push(
      `${green('✓')} ${others} only on smaller ones. So it probably assumes something that real inputs keep, such as their size. ${safe}`,
    );
  }
  if (witness && (witness.method || !excuse)) texts.push(`\n${witnessText(witness, findings, file)}`);
  else if (hunted && !excuse) texts.push(huntText(hunted));
  if (
    witness &&
    hunted &&
    rightAtRealSize === undefined &&
    isProgramRun(witness.suspect) &&
    !comparison.input.isGenerated
  )
    texts.push(safe);
  return excuse ? [...texts, `${yellow('?')} ${excuse}`] : texts;
}

function smallText(count: number, isSlow: boolean): string {
  if (count === 0)
    return `${yellow('?')} It gives no answer on small inputs either, so nothing is known of whether its method is right.`;
  const right = `It is right on ${plural(count, 'small input')}`;
  return `${yellow('?')} ${right}, so ${isSlow ? 'it seems only to be too slow. Look for a faster method, or raise --timeout' : 'its failure needs a larger one'}.`;
}

function huntText({ tries, failures }: NonNullable<Findings['hunted']>): string {
  const agreed = `${tries > failures ? green('✓') : yellow('?')} They agree on ${plural(tries - failures, 'generated input')} too.`;
  return failures === 0
    ? agreed
    : `${agreed} On ${failures} more there was no answer, which does not count: most are smaller than a real input.`;
}

function witnessText(
  witness: Witness,
  { working, printed = '', causes = [], others }: Insight,
  file?: string,
): string {
  const { text, part, method, tries, wasStopped, reference, suspect } = witness;
  const cause =
    causes.length > 0
      ? [`\n${bold('The mistake')}\n${indent(causesText(causes).replace(/^ {2}(?=You)/gm, ''))}`]
      : [];
  const effort = `${plural(tries, 'input')} tried${wasStopped ? ', before the search was stopped' : ''}`;
  if (!method || !file) return [noWitnessText(tries, wasStopped), ...cause].join('\n');
  const lines = text
    .split('\n')
    .map((line) =>
      line.length > SHOWN.columns && text.length > 400 ? `${line.slice(0, SHOWN.columns)}…` : line,
    );
  const preview =
    lines.length > SHOWN.lines && text.length > 400 ? [...lines.slice(0, SHOWN.lines), '…'] : lines;
  return [
    `${bold(`They disagree on ${plural(lines.length, 'line')}`)} ${dim(`(from ${method.name}; ${effort})`)}`,
    `\n${indent(preview.join('\n'), 4)}\n`,
    indent(answers([suspect, reference], [part])),
    ...(method.isCut ? [yellow('It was cut down, so check that it still keeps the puzzle’s promises.')] : []),
    ...(working ? [`\n${bold('How the reference gets there')}\n${indent(workingText(working))}`] : []),
    ...(printed.trim() ? [`\n${bold('What yours printed on it')}${endsOf(printed).slice(1)}`] : []),
    ...cause,
    ...(others ? [`\n${otherCasesText(others, suspect.name)}`] : []),
    `\n${others ? 'The input at the top' : 'It'} is saved as ${file}. To run it:`,
    `  ${suspect.day.commandFor(file, suspect.params)}`,
  ].join('\n');
}

function noWitnessText(tries: number, wasStopped: boolean): string {
  const effort = `${plural(tries, 'input')} tried`;
  if (wasStopped)
    return `The search was stopped before it found a smaller input (${effort}). --budget SECONDS gives it longer.`;
  return tries === 0
    ? 'No smaller input keeps the puzzle’s layout, so this one is the one to work through.'
    : `No smaller input shows the same mistake (${effort}).`;
}

function readingText({ results }: Run): string[] {
  const sources = results.flatMap(({ part, reading }) => {
    const lines = reading?.line.trim().split('\n') ?? [];
    const shown =
      lines.length > 2
        ? 'a picture'
        : `"${oneLine(
            lines
              .map((line) => line.trim())
              .join(' ')
              .slice(-60),
          )}"`;
    return reading ? `part ${part} from ${shown}` : [];
  });
  return sources.length > 0 ? [`Read ${sources.join(' and ')}.`] : [];
}

export function cellOf(result: Result | undefined): string {
  return result?.isHidden ? dim('  hidden (--reveal)') : result ? mark(result) : '';
}

function answers(runs: readonly Run[], wanted: readonly Part[]): string {
  const parts = wanted.filter((part) => runs.some((run) => resultFor(run, part)));
  const rows = runs.map((run) => [run.name, ...parts.map((part) => cellOf(resultFor(run, part)))]);
  const problems = runs.flatMap(({ name, results }) =>
    results
      .filter(({ part }) => !part || wanted.includes(part))
      .flatMap(({ error, warnings = [] }) => [
        ...(error ? [`${name}: ${describeProblem(error)}`] : []),
        ...warnings.map(warningText),
      ]),
  );
  return [table([['', ...parts.map((part) => dim(`  part ${part}`))], ...rows]), ...new Set(problems)].join(
    '\n',
  );
}
