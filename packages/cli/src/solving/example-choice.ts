import { Fault, type Example, type Part } from '@adventkit/core/host';

/** Every example; those that can judge a day; or one by its number, perhaps for parts that it has no answer for. */
export type ExampleChoice = 'all' | 'answered' | { readonly number: number; readonly isEveryPart?: boolean };

export interface ChosenExample {
  readonly example: Example;
  readonly parts: readonly Part[];
}

/** An example runs the parts that it has an answer for, since it may not suit the other. With none, it runs all. */
export function chooseExamples(
  examples: readonly Example[],
  choice: ExampleChoice,
  wanted: readonly Part[],
): ChosenExample[] {
  const answered = ({ expected }: Example): readonly Part[] => wanted.filter((part) => expected.has(part));
  if (typeof choice === 'object') {
    const example = examples[choice.number - 1];
    if (!example)
      throw new Fault(`there is no example ${choice.number}: examples.json has ${examples.length}`);
    return [
      { example, parts: choice.isEveryPart || answered(example).length === 0 ? wanted : answered(example) },
    ];
  }
  return examples
    .map((example) => {
      const isPasted = choice === 'all' && example.expected.size === 0 && !example.isBlank();
      return { example, parts: isPasted ? wanted : answered(example) };
    })
    .filter(({ parts }) => parts.length > 0);
}
