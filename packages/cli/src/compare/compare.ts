import { Fault, labelOf, REFERENCE, type Plugin, type Puzzle } from '@adventkit/core/host';
import type { App } from '../app.js';
import { comparisonText, witnessText } from '../render/comparison.js';
import { confirm } from '../render/prompt.js';
import { green, red } from '../render/style.js';
import type { Result } from '../run/result.js';
import { faultOf } from '../fault-of.js';
import { runInput, type RunOptions } from '../run/run-day.js';
import { commonInput, referenceOf } from '../run/variants.js';
import { addExamples } from '../scaffold/plugin-files.js';
import { covers, describeBroken, nothingSelected } from '../selection.js';
import { symptomsOf, type Symptom } from './disagreement.js';
import { findWitness, type Party, type Witness, type WitnessOptions } from './witness.js';

export interface CompareRequest extends WitnessOptions, Pick<RunOptions, 'part'> {
  readonly file?: string;
  readonly shrink?: boolean;
  readonly save?: boolean;
  readonly reveal?: boolean;
  readonly json?: boolean;
}

/** `aoc compare`. It says whether the variants agree. */
export async function compare(app: App, puzzle: Puzzle, request: CompareRequest): Promise<boolean> {
  const { registry, terminal } = app;
  const broken = registry.broken.filter((plugin) => covers(puzzle, plugin)).map(describeBroken);
  const variants: Plugin[] = [];
  for (const plugin of registry.variantsOf(puzzle)) {
    const fault = await faultOf(() => app.builder.build(plugin));
    if (fault) broken.push(fault.message);
    else variants.push(plugin);
  }
  if (variants.length < 2) throw broken[0] ? new Fault(broken[0]) : tooFew(app, puzzle, variants);

  const { name, source } = await commonInput(app, variants, request.file, request);
  const parties: Party[] = [];
  for (const plugin of variants) {
    terminal.status(`Running ${labelOf(plugin)}…`);
    const input = { name, load: () => Promise.resolve(source) };
    parties.push({ plugin, results: await runInput(app, plugin, input, request) });
  }
  const shown = (party: Party): Party =>
    party.plugin.variant === REFERENCE && !request.reveal ? hidden(party) : party;

  const disputes = disputesOf(parties);
  const failed = parties.some(({ results }) => results.some(({ error }) => error));
  const compared = [1, 2].filter(
    (part) => parties.filter((party) => answerOf(party, part) !== undefined).length > 1,
  );
  const agree = disputes.length + broken.length === 0 && compared.length > 0;
  if (!request.json)
    terminal.print(`${comparisonText(parties.map(shown), name)}\n${conclusion(disputes, compared, request)}`);
  for (const message of broken) terminal.note(message);

  const dispute = request.shrink
    ? disputes.find(({ pair, symptom }) => answerOf(pair[0], symptom.part))
    : undefined;
  let witness = dispute && (await findWitness(app, source, dispute.pair, dispute.symptom, request));
  if (request.shrink && disputes[0] && !dispute)
    terminal.note('The reference rejects this input, so it cannot be shrunk.');
  // If nothing smaller was found, the reference's answer is still the one to the real input.
  if (witness && !witness.method) witness = { ...witness, reference: shown(witness.reference) };

  if (request.json) {
    const results = parties.flatMap((party) => shown(party).results);
    terminal.json({ agree, results, ...(witness && witnessJson(witness)) });
  } else if (witness) terminal.print(`\n${witnessText(witness)}`);
  if (witness?.method) await offerToSave(app, witness, request);
  return agree && !failed;
}

interface Dispute {
  /** The one that is trusted, and the suspect. */
  readonly pair: [Party, Party];
  readonly symptom: Symptom;
}

/** Holds each variant to the reference, or for a part that the reference lacks, to the first that has it. */
function disputesOf(parties: readonly Party[]): Dispute[] {
  const reference = referenceOf(parties.map(({ plugin }) => plugin));
  const byTrust = parties.toSorted((a, b) => Number(b.plugin === reference) - Number(a.plugin === reference));
  return [1, 2].flatMap((part) => {
    const [first, ...others] = byTrust.filter(({ results }) =>
      results.some((row) => row.part === part && row.status !== 'skipped'),
    );
    return others.flatMap((other) => {
      // Where no shipped solution is the judge, a variant that answers is trusted over one that fails.
      const isSwapped = !first!.plugin.shipped && answerOf(first!, part) === undefined;
      const pair: Dispute['pair'] = isSwapped ? [other, first!] : [first!, other];
      return symptomsOf(pair[0].results, pair[1].results)
        .filter((symptom) => symptom.part === part)
        .map((symptom) => ({ pair, symptom }));
    });
  });
}

function answerOf({ results }: Party, part: number): string | undefined {
  return results.find((result) => result.part === part)?.answer;
}

function hidden({ plugin, results }: Party): Party {
  const hide = (result: Result): Result => ({
    ...result,
    answer: undefined,
    picture: undefined,
    expected: undefined,
    status: 'solved',
    note: 'hidden',
  });
  return { plugin, results: results.map((result) => (result.answer === undefined ? result : hide(result))) };
}

function conclusion(disputes: readonly Dispute[], compared: number[], { shrink }: CompareRequest): string {
  const parts = (list: number[]): string => (new Set(list).size > 1 ? 'both parts' : `part ${list[0]}`);
  if (disputes.length > 0) {
    const hint = shrink ? '' : ' --shrink looks for a small input that shows it.';
    return `${red('✗')} The variants disagree on ${parts(disputes.map(({ symptom }) => symptom.part))}.${hint}`;
  }
  if (compared.length === 0) return `${red('✗')} No part has two answers to compare.`;
  return `${green('✓')} The variants agree on ${parts(compared)}.`;
}

function witnessJson({ text, method, wasStopped, reference, suspect }: Witness): object {
  const rows = ({ plugin, results }: Party): object[] =>
    results.map((result) => ({ variant: plugin.variant, ...result }));
  return {
    witness: text,
    shrink: { method, stopped: wasStopped, reference: rows(reference), suspect: rows(suspect) },
  };
}

async function offerToSave(
  { terminal, workspace }: App,
  { text, part, reference, suspect }: Witness,
  request: CompareRequest,
): Promise<void> {
  if (Object.keys(request.params ?? {}).length > 0) {
    return terminal.note('To keep it, add it to examples.json with the same "params".');
  }
  const canAsk = terminal.isInteractive && !request.json;
  if (request.save || (canAsk && (await confirm(`Save it as an example of ${labelOf(suspect.plugin)}?`)))) {
    terminal.note(
      await addExamples(suspect.plugin, [{ text, [`part${part}`]: answerOf(reference, part) }], workspace),
    );
  } else if (!canAsk) terminal.note('--save adds it to the examples.');
}

function tooFew({ registry }: App, { year, day }: Puzzle, variants: readonly Plugin[]): Fault {
  if (variants.every(({ variant }) => variant === REFERENCE)) return nothingSelected(registry, { year, day });
  return new Fault(
    `${labelOf({ year, day })} has only one variant. \`aoc new ${year} ${day} --variant NAME\` adds another`,
  );
}
