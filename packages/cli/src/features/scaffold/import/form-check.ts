import { inject, injectable } from '@adventkit/core';
import { Fault, type Plugin } from '@adventkit/core/host';
import type { Control } from '../../../services/control.js';
import { DayRunner } from '../../../solving/day-runner.js';
import type { Result } from '../../../solving/result.js';
import { Runnables } from '../../../solving/runnables.js';
import { CommonInput } from '../../../solving/variants.js';
import { describeProblem } from '../../../views/day-report.js';
import type { Arrival } from './arrival.js';
import type { Form } from './wrapper.js';

export interface CheckedForm extends Arrival {
  /** The form to keep, if any was tried. */
  readonly form?: Form;
}

const FORM_NAMES: Record<Form, string> = {
  fileText: 'with the final newline',
  text: 'without the final newline',
};

/** Holds an imported day to the shipped one, with and without the final newline. */
@injectable()
export class FormCheck {
  constructor(
    @inject(DayRunner) private readonly runner: DayRunner,
    @inject(Runnables) private readonly runnables: Runnables,
    @inject(CommonInput) private readonly common: CommonInput,
  ) {}

  /** Tries the forms in order, and chooses the first that agrees, or else the better. */
  async run(
    plugin: Plugin,
    reference: Plugin | undefined,
    forms: Form[],
    useForm: (form: Form) => Promise<void>,
    control: Control,
  ): Promise<CheckedForm> {
    const { name, source } = await this.common.of(
      [this.runnables.of(reference ?? plugin)],
      undefined,
      control,
    );
    const run = (day: Plugin): Promise<Result[]> =>
      this.runner.runInput(this.runnables.of(day), { name, load: () => Promise.resolve(source) }, control);
    const right = reference && (await run(reference));
    const refusal = right?.find(({ error }) => error)?.error;
    if (refusal) throw new Fault(describeProblem(refusal));

    const attempts: Result[][] = [];
    const wrongIn = (results: Result[], by: Result[]): Result | undefined =>
      results.find(
        ({ part, answer, error }) => error ?? answer !== by.find((row) => row.part === part)?.answer,
      );
    for (const form of forms) {
      await useForm(form);
      const results = await run(plugin);
      attempts.push(results);
      if (!wrongIn(results, right ?? results) && right)
        return {
          status: 'agrees',
          text: `agrees with the shipped day on ${name}, ${FORM_NAMES[form]}`,
          form,
        };
    }

    const faults = attempts.map((results) => results.filter((row) => wrongIn([row], right ?? results)));
    const kept = faults[1]!.length < faults[0]!.length ? 1 : 0;
    const form = forms[kept]!;
    const [fault] = faults[kept]!;
    if (fault) {
      const why = fault.error
        ? `fails: ${fault.error.message.split('\n').slice(0, 2).join(': ')}`
        : 'differs from the shipped day, with and without the final newline';
      return { status: 'differs', text: `part ${fault.part} ${why}`, form };
    }
    const doubt = wrongIn(attempts[0]!, attempts[1]!)
      ? `. Its answers depend on the final newline, and it runs ${FORM_NAMES[form]}`
      : '';
    return { status: 'unchecked', text: `was imported, with no shipped day to check it${doubt}`, form };
  }
}
