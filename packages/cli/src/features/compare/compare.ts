import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject, injectable } from '@adventkit/core';
import { folderName, labelOf, REFERENCE, sourceOf, type Puzzle } from '@adventkit/core/host';
import { PluginFiles } from '../../services/plugin-files.js';
import { confirm } from '../../services/prompt.js';
import type { Control } from '../../services/solver/solver-process.js';
import { Terminal } from '../../services/terminal.js';
import type { Budget } from './budget.js';
import { answeredParts, answerOf, hidden, perform, type Party } from './contender.js';
import { disputesOf, type Dispute } from './disagreement.js';
import { Entrants, type Entry, type EntryOptions } from './entrants.js';
import type { ProgramOptions } from './program/program.js';
import { requireSteady } from './program/vetting.js';
import { comparisonText, conclusionText, huntText, witnessText } from './report.js';
import { Witnesses, type Hunt, type Witness } from './witness.js';

export interface CompareRequest extends Budget, EntryOptions {
  /** A program to hold to the reference, in place of the day's variants. */
  readonly program?: ProgramOptions;
  readonly shrink?: boolean;
  readonly hunt?: boolean;
  readonly save?: boolean;
  readonly reveal?: boolean;
  readonly json?: boolean;
}

/** `aoc compare`. */
@injectable()
export class Compare {
  constructor(
    @inject(Entrants) private readonly entrants: Entrants,
    @inject(Witnesses) private readonly witnesses: Witnesses,
    @inject(PluginFiles) private readonly files: PluginFiles,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It says whether the solutions agree. */
  async run(puzzle: Puzzle, request: CompareRequest): Promise<boolean> {
    const { terminal } = this;
    const { program, json } = request;
    const entry = await (program
      ? this.entrants.program(puzzle, program, request)
      : this.entrants.variants(puzzle, request));
    const { parties, broken } = entry;
    const isSecret = ({ contender }: Party): boolean => contender.name === REFERENCE && !request.reveal;
    const shown = parties.map((party) => (isSecret(party) ? hidden(party) : party));

    const disputes = disputesOf(parties, entry.reference);
    const compared = [1, 2].filter(
      (part) => parties.filter((party) => answerOf(party, part) !== undefined).length > 1,
    );
    if (!json)
      terminal.print(`${comparisonText(shown, entry)}\n${conclusionText(disputes, compared, request)}`);
    for (const message of broken) terminal.note(message);

    const { hunted, witness: found } = await this.search(entry, disputes, request);
    if (found?.method && program) await this.confirm(found, request);
    // An input that was cut from the real one may still have the real answer.
    const givesAway =
      found &&
      !hunted &&
      found.method !== 'the generator' &&
      answerOf(found.reference, found.part) === answerOf(entry.reference, found.part);
    const witness =
      givesAway && isSecret(found.reference) ? { ...found, reference: hidden(found.reference) } : found;
    const file = witness?.method && writeWitness(puzzle, witness.text);

    const agree = disputes.length + broken.length === 0 && compared.length > 0 && !witness;
    if (json) {
      const results = shown.flatMap((party) => party.results);
      terminal.json({
        agree,
        results,
        ...(hunted && { hunt: { tries: hunted.tries, failures: hunted.failures } }),
        ...(witness && witnessJson(witness, file)),
      });
    } else if (witness) terminal.print(`\n${witnessText(witness, file)}`);
    else if (hunted) terminal.print(huntText(hunted));
    if (witness?.method) await this.offerToSave(witness, request);
    return agree && !parties.some(({ results }) => results.some(({ error }) => error));
  }

  private async search(
    entry: Entry,
    disputes: readonly Dispute[],
    request: CompareRequest,
  ): Promise<{ hunted?: Hunt; witness?: Witness }> {
    if (disputes.length > 0 && (request.shrink || request.hunt)) {
      const dispute = disputes.find(({ reference, symptom }) => answerOf(reference, symptom.part));
      if (dispute) return { witness: await this.witnesses.shrink(entry, dispute, request) };
      this.terminal.note('The reference rejects this input, so it cannot be shrunk.');
    }
    if (disputes.length > 0 || !request.hunt) return {};

    const suspects = entry.parties.filter((party) => party !== entry.reference);
    const total = { tries: 0, failures: 0 };
    for (const suspect of suspects) {
      const { tries, failures, witness } = await this.witnesses.hunt(entry, suspect, {
        ...request,
        budgetSeconds: request.budgetSeconds / suspects.length,
      });
      total.tries += tries;
      total.failures += failures;
      if (witness) return { hunted: total, witness };
    }
    return { hunted: total };
  }

  /** A program that answers by chance could show a "mistake" on any input. */
  private async confirm({ text, suspect }: Witness, { timeoutSeconds }: Control): Promise<void> {
    const input = { name: 'the small input', source: sourceOf(text) };
    requireSteady(
      suspect,
      await perform(suspect.contender, input, answeredParts(suspect), { timeoutSeconds }),
    );
  }

  private async offerToSave(
    { text, part, reference, suspect }: Witness,
    request: CompareRequest,
  ): Promise<void> {
    const { terminal } = this;
    const { plugin } = suspect.contender;
    const answer = answerOf(reference, part);
    if (!plugin) return;
    if (answer === undefined) return terminal.note('With --reveal it can be saved as an example.');
    if (Object.keys(request.params ?? {}).length > 0)
      return terminal.note('To keep it, add it to examples.json with the same "params".');
    const canAsk = terminal.isInteractive && !request.json;
    if (request.save || (canAsk && (await confirm(`Save it as an example of ${labelOf(plugin)}?`)))) {
      terminal.note(await this.files.addExamples(plugin, [{ text, [`part${part}`]: answer }]));
    } else if (!canAsk) terminal.note('--save adds it to the examples.');
  }
}

/** It goes outside the user's folders, since it may be a piece of a real input, which must not be committed. */
function writeWitness({ year, day }: Puzzle, text: string): string {
  const path = join(mkdtempSync(join(tmpdir(), 'aoc-')), `${folderName({ year, day })}.txt`);
  writeFileSync(path, `${text}\n`);
  return path;
}

function witnessJson({ text, method, wasStopped, reference, suspect }: Witness, file?: string): object {
  const command = file && suspect.contender.commandFor(file);
  return {
    witness: text,
    shrink: {
      method,
      stopped: wasStopped,
      reference: reference.results,
      suspect: suspect.results,
      file,
      command,
    },
  };
}
