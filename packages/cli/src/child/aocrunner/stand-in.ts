// Takes the place of the package aocrunner in a day's build. The real one always reads the day's own input file, and
// writes to .aocrunner.json. This one solves the file that its first argument names, and changes nothing.
import { readFileSync } from 'node:fs';
import { LIST_TESTS, type ListedTest } from './listing.js';

type Answer = string | number | bigint | undefined;

interface Part {
  readonly solution: (input: string) => Answer | Promise<Answer>;
  readonly tests?: readonly { input: string; expected: Answer }[];
}

interface Solutions {
  readonly part1?: Part;
  readonly part2?: Part;
  readonly trimTestInputs?: boolean;
}

const PARTS = [1, 2] as const;

export default async function run(solutions: Solutions): Promise<void> {
  const input = readFileSync(process.argv[2]!, 'utf8');
  if (input === LIST_TESTS) return console.log(LIST_TESTS + JSON.stringify(testsOf(solutions)) + LIST_TESTS);
  const answers: string[] = [];
  try {
    for (const part of PARTS) {
      const answer = await solutions[`part${part}`]?.solution(input);
      if (answer !== undefined)
        answers.push(`Part ${part}:${String(answer).includes('\n') ? '\n' : ' '}${answer}`);
    }
  } finally {
    // They come last, so that nothing which the day itself prints can be taken for one.
    console.log(answers.join('\n'));
  }
}

function testsOf(solutions: Solutions): ListedTest[] {
  const trim = solutions.trimTestInputs === false ? String : withoutIndent;
  return PARTS.flatMap((part) =>
    (solutions[`part${part}`]?.tests ?? []).map(({ input, expected = '' }) => ({
      part,
      text: trim(input),
      answer: String(expected),
    })),
  );
}

function withoutIndent(text: string): string {
  const width = Math.min(...(text.match(/^[ \t]*(?=\S)/gm) ?? ['']).map(({ length }) => length));
  return text.replace(new RegExp(`^.{${width}}`, 'gm'), '').trim();
}
