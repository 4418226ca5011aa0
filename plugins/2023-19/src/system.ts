import { letters, list, natural, oneOf, optional, pattern, type Input } from '@adventkit/core';

/** A verdict, or a test that leads to one of two further rules. */
export type Rule = 'A' | 'R' | Test;

export interface Test {
  /** The index of the workflow that holds it. */
  readonly workflow: number;
  /** An index in `xmas`. */
  readonly category: number;
  /** The least rating that goes to `above`. */
  readonly cut: number;
  below: Rule;
  above: Rule;
}

export interface System {
  readonly first: Rule;
  /** A part that meets more tests than this has met one twice. */
  readonly ruleCount: number;
  readonly parts: number[][];
  readonly failAsLoop: (test: Test) => never;
}

const condition = pattern`${oneOf('x', 'm', 'a', 's')}${oneOf('<', '>')}${natural}:`;
const rules = list(pattern`${optional(condition)}${letters}`, ',').where(
  (all) => all.findIndex(([test]) => !test) === all.length - 1,
  'rules of which only the last has no condition',
);
const workflow = pattern`${letters}{${rules}}`;
const part = pattern`{x=${natural},m=${natural},a=${natural},s=${natural}}`;

/** Links the workflows' rules into one graph of two-way tests. */
export function readSystem(input: Input): System {
  const [workflows, parts] = input.read`${list(workflow, '\n')}\n\n${list(part, '\n')}`;
  const failAt = (index: number, message: string): never => input.record(index).fail(message);

  const named = new Map<string, Rule>([
    ['A', 'A'],
    ['R', 'R'],
  ]);
  const tests = workflows.map(([name, steps], index) => {
    if (named.has(name)) failAt(index, `the name "${name}" is already taken`);
    // The last rule is a test that every part passes.
    const own = steps.map(([test]): Test => {
      const [category, sign, limit] = test ?? ['x', '>', -1];
      const cut = sign === '<' ? limit : limit + 1;
      return { workflow: index, category: 'xmas'.indexOf(category), cut, below: 'R', above: 'R' };
    });
    named.set(name, own[0]!);
    return own;
  });

  let ruleCount = 0;
  workflows.forEach(([, steps], index) => {
    ruleCount += steps.length;
    steps.forEach(([condition, name], at) => {
      const target = named.get(name) ?? failAt(index, `there is no workflow "${name}"`);
      const test = tests[index]![at]!;
      const next = tests[index]![at + 1] ?? target;
      test.below = condition?.[1] === '<' ? target : next;
      test.above = condition?.[1] === '<' ? next : target;
    });
  });
  return {
    first: named.get('in') ?? input.fail('there is no workflow "in" to start from'),
    ruleCount,
    parts,
    failAsLoop: (test) => failAt(test.workflow, 'some parts come back to this workflow for ever'),
  };
}
