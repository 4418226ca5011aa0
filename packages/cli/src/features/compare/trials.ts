import { sourceOf, textOf } from '@adventkit/core/host';
import { digest } from '../../base/digest.js';
import { faultOf } from '../../base/fault-of.js';
import type { Control } from '../../services/solver/solver-process.js';
import type { Result } from '../../solving/result.js';
import { answeredParts, perform, type Party } from './contender.js';

/** A smaller input needs no more time than the whole did, so a hang costs little. */
export function patienceFor({ seconds, results }: Party, limit: number): number {
  const took = results.some(({ status }) => status === 'timeout') ? 0 : seconds;
  return Math.min(Math.ceil(6 * took + 1) / 2 + 0.5, limit || Infinity);
}

export interface Trial {
  readonly text: string;
  readonly reference: Party;
  readonly suspect: Party;
}

/** Tries inputs on a reference and a suspect, each input once, and the suspect only where the reference is content. */
export class Trials {
  /** The inputs that the suspect was run on. */
  count = 0;
  /** Those of them on which it gave no answer. */
  failures = 0;
  private readonly known = new Map<string, Promise<Trial | undefined>>();

  constructor(
    private readonly reference: Party,
    private readonly suspect: Party,
    private readonly control: Control,
  ) {}

  try(text: string): Promise<Trial | undefined> {
    const key = digest(text);
    if (!this.known.has(key)) this.known.set(key, this.perform(text));
    return this.known.get(key)!;
  }

  /** What the reference gives, if it accepts the text as fully as it did the whole input. If not, it is no puzzle. */
  async ask(text: string): Promise<Party | undefined> {
    this.control.signal?.throwIfAborted();
    if (await faultOf(() => sourceOf(text))) return undefined;
    const reference = await this.run(this.reference, text);
    const isDoubtful = ({ answer, warnings }: Result): boolean =>
      answer === undefined ||
      answer.includes('\n') ||
      (!!warnings && !this.reference.results.some((row) => row.warnings));
    return reference.results.some(isDoubtful) ? undefined : reference;
  }

  private async perform(text: string): Promise<Trial | undefined> {
    const reference = await this.ask(text);
    if (!reference) return undefined;
    const suspect = await this.run(this.suspect, text);
    this.count++;
    if (answeredParts(suspect).length === 0) this.failures++;
    return { text: textOf(sourceOf(text)), reference, suspect };
  }

  private run(party: Party, text: string): Promise<Party> {
    const control = { ...this.control, timeoutSeconds: patienceFor(party, this.control.timeoutSeconds) };
    return perform(
      party.contender,
      { name: 'the small input', source: sourceOf(text) },
      answeredParts(this.reference),
      control,
    );
  }
}
