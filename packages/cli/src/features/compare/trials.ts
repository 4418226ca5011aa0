import { sourceOf, textOf, type Part, type Source } from '@adventkit/core/host';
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

  private async perform(text: string): Promise<Trial | undefined> {
    this.control.signal?.throwIfAborted();
    let source!: Source;
    if (await faultOf(() => (source = sourceOf(text)))) return undefined;
    const run = (party: Party, parts: Part[]): Promise<Party> => {
      const timeoutSeconds = patienceFor(party, this.control.timeoutSeconds);
      return perform(party.contender, { name: 'the small input', source }, parts, {
        ...this.control,
        timeoutSeconds,
      });
    };

    // The reference must accept it as fully as it did the whole input, or it may be no valid puzzle.
    const parts = answeredParts(this.reference);
    const reference = await run(this.reference, parts);
    const isDoubtful = ({ answer, warnings }: Result): boolean =>
      answer === undefined ||
      answer.includes('\n') ||
      (!!warnings && !this.reference.results.some((row) => row.warnings));
    if (reference.results.some(isDoubtful)) return undefined;

    const suspect = await run(this.suspect, parts);
    this.count++;
    if (answeredParts(suspect).length === 0) this.failures++;
    return { text: textOf(source), reference, suspect };
  }
}
