import { inject, injectable } from '@adventkit/core';
import { Fault, labelOf, REFERENCE, type Part, type Plugin, type PluginKey } from '@adventkit/core/host';
import { digest } from '../../base/digest.js';
import { oneLine } from '../../base/text/style.js';
import { Catalogue } from '../../services/catalogue.js';
import type { Control } from '../../services/control.js';
import { confirm } from '../../services/prompt.js';
import { Terminal } from '../../services/terminal.js';
import { DayRunner } from '../../solving/day-runner.js';
import { Inputs } from '../../solving/inputs.js';
import { isFailure, type Result } from '../../solving/result.js';
import { Runnables } from '../../solving/runnables.js';
import { selectOne } from '../../solving/selection.js';
import { shippedOf } from '../../solving/variants.js';
import { Activity } from '../../views/activity.js';
import { describeProblem } from '../../views/day-report.js';
import type { Attempt } from './submission-rules.js';

export interface Computed extends Attempt {
  /** The hash of the stored input. */
  readonly input?: string;
}

/** Runs the current code on the examples and on the day's stored input, with the day's own parameters. */
@injectable()
export class Attempts {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Runnables) private readonly runnables: Runnables,
    @inject(DayRunner) private readonly runner: DayRunner,
    @inject(Inputs) private readonly inputs: Inputs,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  async compute(
    key: PluginKey,
    part: Part,
    { force, needsPart1, timeoutSeconds, signal }: Control & { force?: boolean; needsPart1: boolean },
  ): Promise<Computed> {
    const { runner, terminal } = this;
    const variants = this.catalogue.of(key).variantsOf(key);
    const plugin = this.pluginFor(key);
    const day = this.runnables.of(plugin);
    await day.prepare({ signal });
    const options = { part, timeoutSeconds, signal, onEvent: new Activity(terminal).show };

    const examples = force ? [] : await runner.runExamples(day, 'answered', options);
    const failures = examples.filter(isFailure);
    const unreadable = failures.find(({ example }) => !example)?.error;
    if (unreadable) throw new Fault(`part ${part} was not submitted: ${describeProblem(unreadable)}`);

    const input = this.inputs.of(plugin, { mayFetch: true });
    const results = await runner.runInput(day, input, {
      ...options,
      part: needsPart1 && part === 2 ? undefined : part,
    });
    const { answer, error, picture, warnings, reading, note } =
      results.find((result) => result.part === part) ?? {};
    if (answer === undefined) {
      const why = error ? describeProblem(error) : `it is ${note ?? 'not written'}`;
      throw new Fault(`${labelOf(plugin)} part ${part} has no answer to submit: ${why}`);
    }
    if (picture) terminal.print(picture);
    const isDoubtful =
      reading?.certainty === 'guess' || (reading?.certainty === 'plain' && !shippedOf(variants));
    const isBorneOut = ({ status, reading: other }: Result): boolean =>
      status === 'correct' && other?.place === reading?.place;
    if (isDoubtful && !force && !examples.some(isBorneOut)) await this.askAbout(part, answer, reading.line);
    return {
      part,
      answer,
      failingExamples: failures.map(({ example }) => example!),
      warnings,
      isComputed: true,
      part1: results.find((result) => result.part === 1)?.answer,
      input: digest((await input.load()).bytes),
    };
  }

  /** The shipped day's answer is sent only for a user who has asked for it by name. */
  private pluginFor(key: PluginKey): Plugin {
    const registry = this.catalogue.of(key);
    const shipped = shippedOf(registry.variantsOf(key));
    const plugin = key.variant === REFERENCE && shipped ? shipped : selectOne(registry, key);
    if (plugin.shipped && key.variant !== REFERENCE) {
      throw new Fault(
        `nothing was submitted: ${labelOf(plugin)} here is adventkit's own solution, and not yours. Run this in your workspace, or give your answer with --answer. --variant ${REFERENCE} sends the shipped day's`,
      );
    }
    if (plugin.shipped) this.terminal.note('The answer is computed by adventkit’s own solution.');
    return plugin;
  }

  /** A misread line would cost a guess. */
  private async askAbout(part: Part, answer: string, line: string): Promise<void> {
    const read = `${answer} was read as part ${part} from the line "${oneLine(line.trim())}", which does not name its part`;
    // `watch` has the keyboard to itself.
    const canAsk = this.terminal.isInteractive && !process.stdin.isRaw;
    if (canAsk && (await confirm(`${read}. Submit it?`))) return;
    throw new Fault(
      `part ${part} was not submitted${canAsk ? '' : `: ${read}. Print it as "Part ${part}: …", or give --force`}`,
    );
  }
}
