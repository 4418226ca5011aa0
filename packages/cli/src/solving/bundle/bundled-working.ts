import { Fault, type Part, type SmallInput, type Worked } from '@adventkit/core/host';
import type { Bundle, Failure, JobOf, MistakeFacts } from '../../child/protocol.js';
import type { Control } from '../../services/control.js';
import { sendable, type Solver } from '../../services/solver/solver.js';
import type { KnownMistake, Question } from '../runnable.js';

/** A plugin's working and mistakes. They share a bundle, and each call is one job of the solver process. */
export class BundledWorking {
  private readonly bundle: Bundle;

  constructor(
    bundle: Bundle,
    private readonly day: Bundle,
    private readonly solver: Solver,
  ) {
    this.bundle = sendable(bundle);
  }

  async explain(question: Question, { hasSteps }: { hasSteps: boolean }, control: Control): Promise<Worked> {
    const job = { kind: 'explain', ...this.jobOn(question), hasSteps } as const;
    const ending = await this.solver.perform(job, question.input.source.bytes, control);
    if (ending.type === 'done') return ending.value;
    if (!ending.failure.timedOut) throw faultOf('the working', ending.failure);
    return { kind: 'too-large', reason: `it gave no answer within ${control.timeoutSeconds} s` };
  }

  async mistakes(control: Control): Promise<KnownMistake[]> {
    const job = { kind: 'list-mistakes', bundle: this.bundle } as const;
    const ending = await this.solver.perform(job, new Uint8Array(), control);
    if (ending.type === 'died') throw faultOf('loading the mistakes', ending.failure);
    return ending.value.map((facts) => ({
      ...facts,
      answerTo: (question, control) => this.answerOf(facts, question, control),
      smallInput: (part, secret, control) => this.smallInputFor(facts, part, secret, control),
    }));
  }

  private async answerOf(
    { name }: MistakeFacts,
    question: Question,
    control: Control,
  ): ReturnType<KnownMistake['answerTo']> {
    const job = { kind: 'make-mistake', name, ...this.jobOn(question) } as const;
    const ending = await this.solver.perform(job, question.input.source.bytes, control);
    return ending.type === 'done'
      ? { answer: ending.value ?? undefined }
      : { timedOut: ending.failure.timedOut };
  }

  private async smallInputFor(
    { name }: MistakeFacts,
    part: Part,
    secret: string,
    control: Control,
  ): Promise<SmallInput | undefined> {
    const job = {
      kind: 'catch-mistake',
      bundle: this.bundle,
      day: sendable(this.day),
      name,
      part,
      secret,
    } as const;
    const ending = await this.solver.perform(job, new Uint8Array(), control);
    return (ending.type === 'done' && ending.value) || undefined;
  }

  private jobOn({ input, part, overrides = {} }: Question): Omit<JobOf<'explain'>, 'kind' | 'hasSteps'> {
    return { bundle: this.bundle, firstLine: input.source.firstLine, part, overrides };
  }
}

function faultOf(subject: string, { message, stack = '' }: Failure): Fault {
  return new Fault(`${subject} ${message}\n${stack}`.trim());
}
