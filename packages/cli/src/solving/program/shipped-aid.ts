import { Fault, partsOf, type Part } from '@adventkit/core/host';
import { orFault } from '../../base/fault-of.js';
import type { Control } from '../../services/control.js';
import { examplesOf } from '../../services/examples-file.js';
import type { NamedSource, Runnable } from '../runnable.js';
import { answersByPart } from './outcomes.js';
import type { ReadingAid } from './program.js';
import { shapeOf, type Shape } from './values.js';

const PATIENCE_SECONDS = 10;

/** Helps in reading a program's output with what the shipped day knows. A day that does not ship gets no help. */
export class ShippedAid implements ReadingAid {
  private shapes?: Map<Part, Shape>;
  private readonly answers = new WeakMap<object, Promise<Map<Part, string>>>();

  constructor(private readonly shipped: Runnable | undefined) {}

  shapeOf(part: Part): Shape {
    if (!this.shipped) return 'any';
    const examples = this.shapes ? [] : examplesOf(this.shipped.plugin);
    this.shapes ??= new Map(
      ([1, 2] as const).map((each) => [
        each,
        shapeOf(examples.flatMap(({ expected }) => expected.get(each) ?? [])),
      ]),
    );
    return this.shapes.get(part)!;
  }

  answersTo(input: NamedSource, { signal }: Control): Promise<Map<Part, string>> {
    const ask = async (shipped: Runnable): Promise<Map<Part, string>> => {
      const task = { input, parts: partsOf(shipped.plugin), extras: { isQuiet: true } };
      const outcomes = await orFault(() => shipped.run(task, { timeoutSeconds: PATIENCE_SECONDS, signal }));
      return answersByPart(outcomes instanceof Fault ? [] : outcomes);
    };
    if (!this.shipped || input.source.bytes.length === 0) return Promise.resolve(new Map<Part, string>());
    if (!this.answers.has(input.source)) this.answers.set(input.source, ask(this.shipped));
    return this.answers.get(input.source)!;
  }
}
