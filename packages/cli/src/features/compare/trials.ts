import { Fault, sourceOf, textOf, type Part, type Source } from '@adventkit/core/host';
import { orFault } from '../../base/fault-of.js';
import { digest } from '../../base/digest.js';
import type { Control } from '../../services/control.js';
import type { Result } from '../../solving/result.js';
import { differencesOf, isFailure, type Pair } from './differences.js';
import { answeredParts, isProgramRun, patienceFor, resultFor, runOn, type Run } from './run.js';

/** The reference and the suspect on one input of a search. */
export interface Trial extends Pair {
  readonly text: string;
}

/** An input that the reference accepts. */
interface Accepted {
  readonly source: Source;
  readonly reference: Run;
}

/** Tries inputs on a reference and a suspect, each input once, and the suspect only where the reference is content. */
export class Trials {
  /** The inputs that the suspect was run on. */
  count = 0;
  /** The runs in which it gave no answer. */
  readonly failures: Run[] = [];
  private readonly asked = new Map<string, Promise<Accepted | undefined>>();
  private readonly tried = new Map<string, Promise<Trial | undefined>>();

  /** @param whole Their runs on the whole input, which say what to expect of them. */
  constructor(
    private readonly whole: Pair,
    private readonly control: Control,
  ) {}

  /** @param only The parts that the input is meant for, as an example may be for one. */
  try(text: string, only?: readonly Part[]): Promise<Trial | undefined> {
    return once(this.tried, text, async () => {
      const accepted = await this.ask(text, only);
      if (!accepted) return undefined;
      const { source, reference } = accepted;
      const suspect = await this.run(this.whole.suspect, source, answeredParts(reference));
      this.count++;
      if (answeredParts(suspect).length === 0) this.failures.push(suspect);
      return { text: textOf(source), reference, suspect };
    });
  }

  /** What the reference gives, if it accepts the text as fully as it did the whole input. If not, it is no puzzle. */
  ask(text: string, only?: readonly Part[]): Promise<Accepted | undefined> {
    return once(this.asked, text, async () => {
      this.control.signal?.throwIfAborted();
      const source = await orFault(() => sourceOf(text));
      const parts = answeredParts(this.whole.reference).filter((part) => only?.includes(part) ?? true);
      if (source instanceof Fault || parts.length === 0) return undefined;
      const reference = await this.run(this.whole.reference, source, parts);
      const isDoubtful = ({ answer, warnings }: Result): boolean =>
        answer === undefined ||
        answer.includes('\n') ||
        (!!warnings && !this.whole.reference.results.some((row) => row.warnings));
      const judged = reference.results.filter(({ part }) => this.matters(part));
      return judged.length === 0 || judged.some(isDoubtful) ? undefined : { source, reference };
    });
  }

  /** A program works on all its parts whichever is asked for, and may rightly never end on an example of only one. */
  suitsEveryPart({ reference, suspect }: Trial): boolean {
    const answered = answeredParts(reference);
    return (
      !isProgramRun(suspect) || answeredParts(this.whole.reference).every((part) => answered.includes(part))
    );
  }

  /** A part rules an input out, unless the suspect has not written it, or the search is for a program's other part. */
  private matters(part: Part | undefined): boolean {
    const { suspect } = this.whole;
    const [first, second] = differencesOf(this.whole);
    const isLeftForLater = isProgramRun(suspect) && second && part === second.part && !isFailure(first!);
    return !isLeftForLater && resultFor(suspect, part ?? 0)?.status !== 'skipped';
  }

  private run(whole: Run, source: Source, parts: readonly Part[]): Promise<Run> {
    const control = { ...this.control, timeoutSeconds: patienceFor(whole, this.control.timeoutSeconds) };
    return runOn(whole, { name: 'the small input', source }, parts, control);
  }
}

function once<Value>(known: Map<string, Value>, text: string, make: () => Value): Value {
  const key = digest(text);
  if (!known.has(key)) known.set(key, make());
  return known.get(key)!;
}
