import { DEFAULT, type Part } from '@adventkit/core/host';
import { lineCount } from '../compare/shrink.js';
import type { Party, Witness } from '../compare/witness.js';
import { describeProblem, heading, mark } from './day-report.js';
import { plural } from './quantities.js';
import { bold, dim, oneLine, yellow } from './style.js';
import { indent, table } from './table.js';

/** Each variant's answers to one input, and then their errors. */
export function comparisonText(parties: readonly Party[], input: string): string {
  const title = `${heading({ ...parties[0]!.plugin, variant: undefined })}  ${dim(oneLine(input))}`;
  return `${title}\n${indent(answers(parties, [1, 2]))}`;
}

export function witnessText({ text, part, method, tries, wasStopped, reference, suspect }: Witness): string {
  const effort = `${plural(tries, 'input')} tried${wasStopped ? ', before the search was stopped' : ''}`;
  if (!method) return `No smaller input shows the same mistake (${effort}).`;
  const caveat = yellow('Lines were dropped, so check that this still keeps the puzzle’s promises.');
  return [
    `${bold(`They still disagree on ${plural(lineCount(text), 'line')}`)} ${dim(`(from ${method}; ${effort})`)}`,
    `\n${indent(text, 4)}\n`,
    indent(answers([suspect, reference], [part])),
    ...(method === 'dropping lines' ? [caveat] : []),
  ].join('\n');
}

function answers(parties: readonly Party[], wanted: readonly Part[]): string {
  const nameOf = ({ plugin }: Party): string => plugin.variant ?? DEFAULT;
  const parts = wanted.filter((part) =>
    parties.some(({ results }) => results.some((result) => result.part === part)),
  );
  const cell = ({ results }: Party, part: Part): string => {
    const result = results.find((candidate) => candidate.part === part);
    return result?.note === 'hidden' ? dim('  hidden (--reveal)') : result ? mark(result) : '';
  };
  const rows = parties.map((party) => [nameOf(party), ...parts.map((part) => cell(party, part))]);
  const problems = parties.flatMap((party) =>
    party.results.flatMap(({ error }) => (error ? `${nameOf(party)}: ${describeProblem(error)}` : [])),
  );
  return [table([['', ...parts.map((part) => dim(`  part ${part}`))], ...rows]), ...new Set(problems)].join(
    '\n',
  );
}
