import { plural } from '../../base/text/quantities.js';
import { dim, green, oneLine, red, yellow } from '../../base/text/style.js';
import { indent } from '../../base/text/table.js';
import { hasTimeout } from '../../solving/result.js';
import { heading } from '../../views/day-report.js';
import { answersText } from './answers-text.js';
import type { Comparison } from './comparison.js';
import { isFailure, type Disagreement } from './differences.js';
import type { Insight } from './insight.js';
import { isProgramRun, type Run } from './run.js';
import type { Findings } from './search.js';
import { willSearch } from './vetting.js';
import { witnessText } from './witness-text.js';

const STUCK =
  'It is right on small inputs, and soon solves generated ones of a real size. So something in your input probably sends it into an endless loop, or a very long one.';
const FAILS_OTHERWISE =
  'It crashes on small inputs, but not as it fails on yours. That may be the same mistake, another one, or a size that is built in.';
/** So many characters of an answer's line are shown. */
const QUOTED = 60;

/** Each side's answers to the whole input, their errors, and how a program was run and read. */
export function comparisonText(runs: readonly Run[], { input, reference, notes }: Comparison): string {
  const title = `${heading({ ...reference.day.plugin, variant: undefined, folder: undefined })}  ${dim(oneLine(input.name))}`;
  const remarks = [...notes, ...runs.flatMap(readingText)].map((text) => dim(`  ${text}`));
  return [title, indent(answersText(runs, [1, 2])), ...remarks].join('\n');
}

export function conclusionText(
  { runs, doubt }: Comparison,
  disagreements: readonly Disagreement[],
  compared: readonly number[],
  request: { shrink?: boolean; hunt?: boolean },
): string {
  if (doubt) return `${doubtText(doubt)}\nThe search goes on, in case it does have a mistake.`;
  const partsText = (list: readonly number[]): string =>
    new Set(list).size > 1 ? 'both parts' : `part ${list[0]}`;
  const isProgram = runs.length === 2 && runs.some(isProgramRun);
  const who = isProgram ? 'Your program and the reference' : 'The variants';
  if (disagreements.length > 0) {
    const hint = willSearch(request) ? '' : ' --shrink looks for a small input that shows it.';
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
  const { witness, hunted, rightAtRealSize, rightWhenSmall, failsOtherwise, unsteady, excuse } = findings;
  const isSlow = comparison.runs.some(({ results }) => hasTimeout(results));
  const safe = comparison.input.isGenerated
    ? 'It is likely to be right on a real input.'
    : 'Its answers to your input are right, and safe to submit.';
  const texts: string[] = [];
  if (rightWhenSmall !== undefined && (rightWhenSmall > 0 || !witness))
    texts.push(findings.isStuck ? `${yellow('?')} ${STUCK}` : smallText(rightWhenSmall, isSlow));
  if (unsteady) texts.push(doubtText(unsteady));
  if (failsOtherwise) texts.push(`${yellow('?')} ${FAILS_OTHERWISE}`);
  if (rightAtRealSize !== undefined) {
    const others =
      rightAtRealSize > 0
        ? `It is right on ${plural(rightAtRealSize, 'generated input')} of a real size too, and differs`
        : 'It differs';
    texts.push(
      `${green('✓')} ${others} only on smaller ones. So it probably assumes something that real inputs keep, such as their size. ${safe}`,
    );
  }
  if (witness && (witness.method || !excuse)) texts.push(`\n${witnessText(witness, findings, comparison)}`);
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

function doubtText(doubt: string): string {
  return `${yellow('?')} ${doubt[0]!.toUpperCase()}${doubt.slice(1)}.`;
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

function readingText({ results }: Run): string[] {
  const sources = results.flatMap(({ part, reading, answer = '' }) =>
    reading ? `part ${part} from ${quoted(reading.line, answer)}` : [],
  );
  return sources.length > 0 ? [`Read ${sources.join(' and ')}.`] : [];
}

/** Of a long line, it is the end, unless the answer stands before that. */
function quoted(printed: string, answer: string): string {
  const lines = printed.trim().split('\n');
  if (lines.length > 2) return 'a picture';
  const text = lines.map((line) => line.trim()).join(' ');
  const at = text.lastIndexOf(answer);
  const end = at >= 0 && at < text.length - QUOTED ? Math.max(at + answer.length, QUOTED) : text.length;
  const [before, after] = [end > QUOTED ? '…' : '', end < text.length ? '…' : ''];
  return `"${before}${oneLine(text.slice(0, end).slice(-QUOTED))}${after}"`;
}
