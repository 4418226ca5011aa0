import { inject, injectable } from '@adventkit/core';
import { labelOf, type Part, type Plugin } from '@adventkit/core/host';
import { digest } from '../../base/digest.js';
import { green, red } from '../../base/text/style.js';
import { Catalogue, describeBroken } from '../../services/catalogue.js';
import { PluginFiles } from '../../services/plugin-files.js';
import {
  accept,
  acceptedFor,
  guessesFor,
  objectionsTo,
  type Ledger,
  type Question,
} from '../../services/store/ledger.js';
import { Store } from '../../services/store/store.js';
import { Terminal } from '../../services/terminal.js';
import { DayRunner, type RunOptions } from '../../solving/day-runner.js';
import { Inputs } from '../../solving/inputs.js';
import type { Result } from '../../solving/result.js';
import { Runnables } from '../../solving/runnables.js';
import { isOneDay, select, type Selection } from '../../solving/selection.js';
import { Activity } from '../../views/activity.js';
import { describeProblem, exact } from '../../views/day-report.js';

export interface AcceptRequest extends Pick<RunOptions, 'part' | 'params' | 'timeoutSeconds'> {
  readonly file?: string;
  /** Writes the answers into this example, not the ledger. */
  readonly example?: number;
  readonly force?: boolean;
}

/** Records an answer, or gives the reason not to. */
type Recorder = (part: Part, answer: string) => Promise<string | undefined>;

/** `aoc accept`. */
@injectable()
export class Accept {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Runnables) private readonly runnables: Runnables,
    @inject(DayRunner) private readonly runner: DayRunner,
    @inject(Inputs) private readonly inputs: Inputs,
    @inject(Store) private readonly store: Store,
    @inject(PluginFiles) private readonly files: PluginFiles,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It says whether every answer that was computed is now the accepted one. */
  async run(selection: Selection, request: AcceptRequest): Promise<boolean> {
    const { plugins, broken } = select(this.catalogue.of(selection), selection);
    const refusals = broken.map(describeBroken);
    for (const plugin of plugins) {
      const options = {
        ...request,
        skipMissing: !isOneDay(selection),
        onEvent: new Activity(this.terminal).show,
      };
      const [results, recorder] = await (request.example
        ? this.ofExample(plugin, request.example, options)
        : this.ofInput(plugin, options));
      if (results.length === 0 && isOneDay(selection))
        refusals.push(`${labelOf(plugin)} has no part ${request.part}`);
      refusals.push(...(await this.recordAll(plugin, results, recorder)));
    }
    for (const refusal of refusals) this.terminal.note(`${red('✗')} ${refusal}`);
    return refusals.length === 0;
  }

  private async ofInput(plugin: Plugin, request: AcceptRequest & RunOptions): Promise<[Result[], Recorder]> {
    const input = this.inputs.of(plugin, request);
    const params = Object.keys(request.params ?? {}).length > 0 ? request.params : undefined;
    const recorder: Recorder = async (part, answer) => {
      const question = { part, input: digest((await input.load()).bytes), params };
      return this.store.updateLedger(plugin, (ledger) => record(ledger, question, answer, request.force));
    };
    return [await this.runner.runInput(this.runnables.of(plugin), input, request), recorder];
  }

  private async ofExample(
    plugin: Plugin,
    number: number,
    request: AcceptRequest & RunOptions,
  ): Promise<[Result[], Recorder]> {
    const results = await this.runner.runExamples(
      this.runnables.of(plugin),
      { number, isEveryPart: true },
      request,
    );
    const recorder: Recorder = async (part, answer) => {
      const { expected = answer } = results.find((result) => result.part === part)!;
      if (expected !== answer && !request.force) return replacing(answer, expected);
      await this.files.answerExample(plugin, number, part, answer);
      return undefined;
    };
    return [results, recorder];
  }

  private async recordAll(plugin: Plugin, results: readonly Result[], recorder: Recorder): Promise<string[]> {
    const refusals: string[] = [];
    const isDamaged = results.some((result) => !result.part);
    for (const { part, answer, error, note, example, warnings = [] } of results) {
      const label = `${labelOf(plugin)}${example ? ` example ${example}` : ''}${part ? ` part ${part}` : ''}`;
      if (error) refusals.push(`${label}: ${describeProblem(error)}`);
      else if (answer === undefined || !part) this.terminal.print(`– ${label}: ${note}`);
      else if (!isDamaged) {
        const refusal = await recorder(part, answer);
        if (refusal) refusals.push(`${label}: ${refusal}`);
        else this.terminal.print(`${green('✓')} ${label}: accepted ${exact(answer)}`);
        for (const warning of warnings) this.terminal.warn(warning);
      }
    }
    return refusals;
  }
}

function record(ledger: Ledger, question: Question, answer: string, force = false): string | undefined {
  const accepted = acceptedFor(ledger, question);
  if (accepted?.answer === answer) return undefined;
  const [objection] = objectionsTo(answer, guessesFor(ledger, question));
  if (objection) return `${objection}, so it cannot be accepted`;
  if (accepted && !force) return replacing(answer, accepted.answer);
  accept(ledger, { ...question, answer, by: 'user' });
  return undefined;
}

function replacing(answer: string, accepted: string): string {
  return `the code gives ${exact(answer)}, but ${exact(accepted)} is accepted. --force replaces it`;
}
