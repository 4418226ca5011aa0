import { Fault, sourceOf, textOf, type Source } from '@adventkit/core/host';
import { digest } from '../../base/digest.js';
import { orFault } from '../../base/fault-of.js';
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

/** An input that the reference accepts. */
interface Asked {
  readonly source: Source;
  readonly reference: Party;
}

/** Tries inputs on a reference and a suspect, each input once, and the suspect only where the reference is content. */
export class Trials {
  /** The inputs that the suspect was run on. */
  count = 0;
  /** Those of them on which it gave no answer. */
  failures = 0;
  private readonly asked = new Map<string, Promise<Asked | undefined>>();
  private readonly tried = new Map<string, Promise<Trial | undefined>>();

  constructor(
    private readonly reference: Party,
    private readonly suspect: Party,
    private readonly control: Control,
  ) {}

  try(text: string): Promise<Trial | undefined> {
    return once(this.tried, text, async () => {
      const asked = await this.ask(text);
      if (!asked) return undefined;
      const suspect = await this.run(this.suspect, asked.source);
      this.count++;
      if (answeredParts(suspect).length === 0) this.failures++;
      return { text: textOf(asked.source), reference: asked.reference, suspect };
    });
  }

  /** What the reference gives, if it accepts the text as fully as it did the whole input. If not, it is no puzzle. */
  ask(text: string): Promise<Asked | undefined> {
    return once(this.asked, text, async () => {
      this.control.signal?.throwIfAborted();
      const source = await orFault(() => sourceOf(text));
      if (source instanceof Fault) return undefined;
      const reference = await this.run(this.reference, source);
      const isDoubtful = ({ answer, warnings }: Result): boolean =>
        answer === undefined ||
        answer.includes('\n') ||
        (!!warnings && !this.reference.results.some((row) => row.warnings));
      return reference.results.some(isDoubtful) ? undefined : { source, reference };
    });
  }

  private run(party: Party, source: Source): Promise<Party> {
    const control = { ...this.control, timeoutSeconds: patienceFor(party, this.control.timeoutSeconds) };
    return perform(
      party.contender,
      { name: 'the small input', source },
      answeredParts(this.reference),
      control,
    );
  }
}

function once<Value>(known: Map<string, Value>, text: string, make: () => Value): Value {
  const key = digest(text);
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}
