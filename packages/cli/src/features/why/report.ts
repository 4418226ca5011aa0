import { labelOf, type Plugin } from '@adventkit/core/host';
import { shellWord } from '../../base/shell-word.js';
import { bold, dim, green, oneLine, red } from '../../base/text/style.js';
import { indent } from '../../base/text/table.js';
import { causeAsJson } from '../../solving/why/causes.js';
import { causesText } from '../../views/causes.js';
import { exact } from '../../views/day-report.js';
import type { Finding } from './findings.js';

interface Flags {
  readonly part?: number;
  readonly file?: string;
  readonly reveal?: boolean;
}

const VERDICTS = { right: 'Right', 'too-high': 'Too high', 'too-low': 'Too low', wrong: 'Wrong' };

export function whyText(plugin: Plugin, findings: readonly Finding[], flags: Flags): string {
  const lines = findings.flatMap(({ part, verdict, causes, right }) => {
    const mark = verdict === 'right' ? green('✓') : red('✗');
    const subject = `${VERDICTS[verdict]}${flags.part ? '' : ` for part ${part}`}.`;
    const revealed = flags.reveal && verdict !== 'right' ? [`  The answer is ${bold(exact(right))}.`] : [];
    return [`${mark} ${bold(subject)} ${causesText(causes)}`.trimEnd(), ...revealed];
  });
  const isUnexplained = findings.every(({ verdict, causes }) => verdict !== 'right' && causes.length === 0);
  const notes = [
    isUnexplained && nextStep(plugin, findings, flags),
    !plugin.shipped && dim(`That is judged by your own ${labelOf(plugin)}, which may itself be wrong.`),
  ].flatMap((note) => note || []);
  return [...lines, ...notes.map((note) => indent(note))].join('\n');
}

/** An answer that no part is shown to own has no `part`, and a verdict only as exact as holds for both. */
export function whyJson(findings: readonly Finding[], { reveal }: Flags): object {
  const rowOf = ({ part, verdict, causes, untried, right }: Finding): object => ({
    part,
    verdict,
    causes: causes.map(causeAsJson),
    untried: untried.length > 0 ? untried : undefined,
    answer: reveal ? right : undefined,
  });
  const [first, second] = findings as [Finding, Finding?];
  if (!second) return rowOf(first);
  const parts = findings.map(rowOf);
  if (first.verdict === 'right' || first.causes.length > 0) return { ...rowOf(first), parts };
  return {
    part: null,
    verdict: first.verdict === second.verdict ? first.verdict : 'wrong',
    causes: [],
    parts,
  };
}

function nextStep({ year, day }: Plugin, findings: readonly Finding[], { part, file }: Flags): string {
  const untried = [...new Set(findings.flatMap((finding) => finding.untried))];
  const flags = [
    part ? `--part ${part}` : [],
    file && file !== '-' ? `--input ${shellWord(file)}` : [],
  ].flat();
  return [
    'No known mistake gives exactly this.',
    ...(untried.length > 0 ? [dim(oneLine(`These took too long to try: ${untried.join(', ')}.`))] : []),
    'To find a small input on which your program goes wrong, run:',
    `  ${oneLine([`aoc compare ${year} ${day} YOUR-PROGRAM`, ...flags].join(' '))}`,
  ].join('\n');
}
