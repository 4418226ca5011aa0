import { InputError, type Replacement, type SolutionClass } from '@adventkit/core';
import { runParts, type Example, type Outcome, type Part } from '@adventkit/core/host';

/** One test, which rejects if the day is at fault. */
export interface Check {
  readonly name: string;
  readonly run: () => Promise<void>;
}

/** What a day must pass, in the order in which it must run. */
export function checksOf(Day: SolutionClass, all: Example[], replacements?: readonly Replacement[]): Check[] {
  const examples = all.filter((example) => example.expected.size > 0);

  const check = async (example: Example, parts: Part[], parseOnce: boolean, hint = ''): Promise<void> => {
    const overrides = { values: example.params };
    const outcomes = await runParts(Day, {
      source: example.load(),
      parts,
      overrides,
      replacements,
      parseOnce,
    });
    for (const outcome of outcomes) verify(example, outcome, hint);
  };

  const checks: Check[] = examples.flatMap((example) =>
    [...example.expected].map(([part, answer]) => ({
      name: `example ${example.number}, part ${part} is ${answer.includes('\n') ? 'its picture' : answer}`,
      run: () => check(example, [part], false),
    })),
  );
  if (checks.length === 0) return checks;

  checks.push({
    name: 'the examples give the same in reverse order',
    async run() {
      const hint = 'If this passed above, the day keeps state at module level. Move it into the class.';
      for (const example of examples.toReversed()) {
        await check(example, [...example.expected.keys()].reverse(), false, hint);
      }
    },
  });
  if (Day.parseOnce) {
    checks.push({
      name: 'the examples give the same with one shared parse',
      async run() {
        const hint = 'If this passed above, part 1 changes what part 2 reads. Remove `static parseOnce`.';
        for (const example of examples) await check(example, [1, 2], true, hint);
      },
    });
  }
  return checks;
}

function verify(example: Example, outcome: Outcome, hint: string): void {
  const expected = example.expected.get(outcome.part);
  if (expected === undefined) return;
  const where = `example ${example.number}, part ${outcome.part}`;

  if (outcome.kind === 'failed') {
    const { error } = outcome;
    if (error instanceof InputError && error.line) {
      error.message = `${where}, line ${error.line}, column ${error.column}: ${error.message}`;
    }
    throw error;
  }
  if (outcome.kind !== 'answered')
    throw new Error(`${where} expects ${expected}, but that part is not written`);
  if (outcome.answer !== expected) {
    throw new Error(
      `${where}\n\nExpected: ${show(expected)}\nReceived: ${show(outcome.answer)}\n\n${hint}`.trim(),
    );
  }
}

function show(answer: string): string {
  return answer.includes('\n') ? `\n${answer}` : JSON.stringify(answer);
}
