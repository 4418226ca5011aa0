import { inject, injectable } from '@adventkit/core';
import { Fault, labelOf, type Part, type PluginKey } from '@adventkit/core/host';
import { digest } from '../../base/digest.js';
import { Builder } from '../../services/build/builder.js';
import { Catalogue } from '../../services/catalogue.js';
import type { Control } from '../../services/solver/solver-process.js';
import { Terminal } from '../../services/terminal.js';
import { DayRunner } from '../../solving/day-runner.js';
import { Inputs } from '../../solving/inputs.js';
import { isFailure } from '../../solving/result.js';
import { selectOne } from '../../solving/selection.js';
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
    @inject(Builder) private readonly builder: Builder,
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
    const plugin = selectOne(this.catalogue.of(key), key);
    const build = Promise.resolve(await this.builder.build(plugin));
    const options = { part, build, timeoutSeconds, signal, onEvent: new Activity(terminal).show };

    const failures = force ? [] : (await runner.runExamples(plugin, 'answered', options)).filter(isFailure);
    const unreadable = failures.find(({ example }) => !example)?.error;
    if (unreadable) throw new Fault(`part ${part} was not submitted: ${describeProblem(unreadable)}`);

    const input = this.inputs.of(plugin, { mayFetch: true });
    const results = await runner.runInput(plugin, input, {
      ...options,
      part: needsPart1 && part === 2 ? undefined : part,
    });
    const { answer, error, picture, warnings } = results.find((result) => result.part === part) ?? {};
    if (answer === undefined) {
      const why = error ? describeProblem(error) : 'it is not written';
      throw new Fault(`${labelOf(plugin)} part ${part} has no answer to submit: ${why}`);
    }
    if (picture) terminal.print(picture);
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
}
