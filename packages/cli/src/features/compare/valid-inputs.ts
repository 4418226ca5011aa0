import { Fault, textOf, type Example, type Part } from '@adventkit/core/host';
import { faultOf, orFault } from '../../base/fault-of.js';
import type { CutVerdict } from '../../child/protocol.js';
import type { Control } from '../../services/control.js';
import { examplesOf } from '../../services/examples-file.js';
import { generateFrom } from '../../solving/generators.js';
import type { Runnable } from '../../solving/runnable.js';
import { Layout } from './shrinking/layout.js';
import { samplesOf, SCALES, type CutTest } from './shrinking/shrink.js';

const GENERATOR_SECONDS = 5;
const EXAMPLE_SECONDS = 1;

/** An example of the puzzle, with the parts that it is an example of. */
export interface PartExample {
  readonly text: string;
  readonly parts: readonly Part[];
}

/** The inputs of a day that are known to keep the puzzle's promises: its examples, and what its generator makes. */
export class ValidInputs {
  private hasGenerator = true;
  private hasWarnedOfCuts = false;
  private loaded?: Promise<PartExample[]>;

  /** @param days Those that may have a generator. The first is the reference. */
  constructor(
    private readonly days: readonly Runnable[],
    private readonly warn: (text: string) => void,
  ) {}

  /** The reference's examples, shortest first. Each stands for the parts that it answers with no parameters. */
  examples(): Promise<PartExample[]> {
    const load = async (): Promise<PartExample[]> => {
      const examples: PartExample[] = [];
      await faultOf(async () => {
        for (const example of examplesOf(this.days[0]!.plugin)) {
          const parts = await this.partsWithoutParams(example);
          if (parts.length > 0) examples.push({ text: textOf(example.load()), parts });
        }
      });
      return examples.sort((a, b) => a.text.length - b.text.length);
    };
    return (this.loaded ??= load()).then((examples) => [...examples]);
  }

  /** Those of them that are laid out as generated inputs are. A right program may rely on what the others lack. */
  async typicalExamples(control: Pick<Control, 'signal'>): Promise<PartExample[]> {
    const layout = new Layout(await samplesOf((seed, scale) => this.generate(seed, scale, control), SCALES));
    return (await this.examples()).filter(({ text }) => layout.allows(text));
  }

  /** An example of a part and two generated inputs, for a quick look at what a program always does. */
  async fewSmall(part: Part, control: Pick<Control, 'signal'>): Promise<string[]> {
    const example = (await this.examples()).find(({ parts }) => parts.includes(part));
    const texts = [
      example?.text,
      await this.generate(1, 0.002, control),
      await this.generate(2, 0.02, control),
    ];
    return texts.filter((text) => text !== undefined);
  }

  async generate(
    seed: number,
    scale: number,
    { signal }: Pick<Control, 'signal'>,
  ): Promise<string | undefined> {
    if (!this.hasGenerator) return undefined;
    const text = await orFault(() =>
      generateFrom(this.days, { seed, scale }, { signal, timeoutSeconds: GENERATOR_SECONDS }),
    );
    if (typeof text === 'string') return text;
    // Several may be under way, and one warning is enough.
    if (text && this.hasGenerator) this.warn(`going on without a generator: ${text.message}`);
    this.hasGenerator = false;
    return undefined;
  }

  /** The test that cuts of an input must pass, by the reference's `allowsCut`. There is none if it may not be cut. */
  async cutTestFor(uncut: string, control: Pick<Control, 'signal'>): Promise<CutTest | undefined> {
    const verdict = await this.judgeCut(uncut, control);
    if (verdict === 'never cut') return undefined;
    // An input that breaks the rule itself has nothing to lose, and what it lacks may be what shows the mistake.
    return async (text) => verdict !== 'keeps' || (await this.judgeCut(text, control)) === 'keeps';
  }

  /** A rule that fails refuses the input. */
  private async judgeCut(text: string, { signal }: Pick<Control, 'signal'>): Promise<CutVerdict> {
    const verdict = await orFault(() =>
      this.days[0]!.judgeCut?.(text, { signal, timeoutSeconds: GENERATOR_SECONDS }),
    );
    if (!(verdict instanceof Fault)) return verdict ?? 'no rule';
    if (!this.hasWarnedOfCuts) this.warn(`leaving out a cut input: ${verdict.message}`);
    this.hasWarnedOfCuts = true;
    return 'never cut';
  }

  /** A parameter often matters to one part only. */
  private async partsWithoutParams(example: Example): Promise<Part[]> {
    const parts = [...example.expected.keys()];
    if (Object.keys(example.params).length === 0 || parts.length === 0) return parts;
    const task = { input: { name: 'an example', source: example.load() }, parts, extras: { isQuiet: true } };
    const outcomes = await this.days[0]!.run(task, { timeoutSeconds: EXAMPLE_SECONDS });
    return outcomes
      .filter(
        (outcome) =>
          outcome.kind === 'answered' &&
          !outcome.warnings?.length &&
          outcome.answer === example.expected.get(outcome.part),
      )
      .map(({ part }) => part);
  }
}
