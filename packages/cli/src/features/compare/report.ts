import type { Part } from '@adventkit/core/host';
import { plural } from '../../base/text/quantities.js';
import { bold, dim, green, oneLine, red, yellow } from '../../base/text/style.js';
import { indent, table } from '../../base/text/table.js';
import { describeProblem, heading, mark, warningText } from '../../views/day-report.js';
import type { Party } from './contender.js';
import type { Dispute } from './disagreement.js';
import type { Entry } from './entrants.js';
import type { Hunt, Witness } from './witness.js';

/** More than this is in the file alone. */
const SHOWN = { lines: 40, columns: 200 };

/** Each party's answers to one input, their errors, and how a program's output was read. */
export function comparisonText(parties: readonly Party[], { input, plugins, reading }: Entry): string {
  const title = `${heading({ ...plugins[0]!, variant: undefined })}  ${dim(oneLine(input.name))}`;
  const sources = [...(reading?.answers ?? [])].map(
    ([part, { line }]) => `part ${part} from "${oneLine(line.slice(-60))}"`,
  );
  return [
    title,
    indent(answers(parties, [1, 2])),
    ...(reading ? [dim(`  Read ${sources.join(' and ')}.`)] : []),
  ].join('\n');
}

export function conclusionText(
  disputes: readonly Dispute[],
  compared: number[],
  request: { program?: unknown; shrink?: boolean; hunt?: boolean },
): string {
  const parts = (list: number[]): string => (new Set(list).size > 1 ? 'both parts' : `part ${list[0]}`);
  const who = request.program ? 'Your program and the reference' : 'The variants';
  if (disputes.length > 0) {
    const hint = request.shrink || request.hunt ? '' : ' --shrink looks for a small input that shows it.';
    return `${red('✗')} ${who} disagree on ${parts(disputes.map(({ symptom }) => symptom.part))}.${hint}`;
  }
  if (compared.length === 0) return `${red('✗')} No part has two answers to compare.`;
  const hint = request.program && !request.hunt ? ' --hunt tries generated inputs too.' : '';
  return `${green('✓')} ${who} agree on ${parts(compared)}.${hint}`;
}

export function huntText({ tries, failures }: Pick<Hunt, 'tries' | 'failures'>): string {
  const agreed = `${tries > failures ? green('✓') : yellow('?')} They agree on ${plural(tries - failures, 'generated input')} too.`;
  return failures === 0
    ? agreed
    : `${agreed} On ${failures} more there was no answer, which does not count: most are smaller than a real input.`;
}

export function witnessText(
  { text, part, method, tries, wasStopped, reference, suspect }: Witness,
  file?: string,
): string {
  const effort = `${plural(tries, 'input')} tried${wasStopped ? ', before the search was stopped' : ''}`;
  if (!method || !file) return noWitnessText(tries, wasStopped);
  const isCut = !['the generator', 'one record', 'a prefix of the input'].includes(method);
  const lines = text
    .split('\n')
    .map((line) =>
      line.length > SHOWN.columns && text.length > 400 ? `${line.slice(0, SHOWN.columns)}…` : line,
    );
  const preview =
    lines.length > SHOWN.lines && text.length > 400 ? [...lines.slice(0, SHOWN.lines), '…'] : lines;
  return [
    `${bold(`They disagree on ${plural(lines.length, 'line')}`)} ${dim(`(from ${method}; ${effort})`)}`,
    `\n${indent(preview.join('\n'), 4)}\n`,
    indent(answers([suspect, reference], [part])),
    ...(isCut ? [yellow('It was cut down, so check that it still keeps the puzzle’s promises.')] : []),
    `\nIt is saved as ${file}. To run it:`,
    `  ${suspect.contender.commandFor(file)}`,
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

function answers(parties: readonly Party[], wanted: readonly Part[]): string {
  const parts = wanted.filter((part) =>
    parties.some(({ results }) => results.some((result) => result.part === part)),
  );
  const cell = ({ results }: Party, part: Part): string => {
    const result = results.find((candidate) => candidate.part === part);
    return result?.note === 'hidden' ? dim('  hidden (--reveal)') : result ? mark(result) : '';
  };
  const rows = parties.map((party) => [party.contender.name, ...parts.map((part) => cell(party, part))]);
  const problems = parties.flatMap(({ contender, results }) =>
    results
      .filter(({ part }) => !part || wanted.includes(part))
      .flatMap(({ error, warnings = [] }) => [
        ...(error ? [`${contender.name}: ${describeProblem(error)}`] : []),
        ...warnings.map(warningText),
      ]),
  );
  return [table([['', ...parts.map((part) => dim(`  part ${part}`))], ...rows]), ...new Set(problems)].join(
    '\n',
  );
}
