import { isRecord, type Part } from '@adventkit/core/host';

/** All that is known about one day's answers. docs/files.md describes it for users. */
export interface Ledger {
  answers: Accepted[];
  guesses: Guess[];
  /** The input that the site gave, and to whom. */
  download?: { input: string; account: string };
  /** The stars that the site has shown for the day. */
  stars?: number;
  /** The same for each account. */
  progress?: Record<string, Earned>;
}

export interface Earned {
  readonly stars: number;
  /** As the account's own page shows them, whichever input is stored. */
  readonly answers?: readonly string[];
}

/** What an answer is an answer to: the input's hash, and the parameters given on the command line. */
export interface Question {
  readonly part: Part;
  readonly input: string;
  readonly params?: Readonly<Record<string, string>>;
}

export interface Accepted extends Question {
  readonly answer: string;
  readonly by: 'user' | 'site';
}

export interface Guess {
  readonly part: Part;
  readonly answer: string;
  verdict: string;
  /** Absent if it is not known which input the site judged by. */
  input?: string;
  account: string;
  readonly at: string;
  /** It was on its way when the ledger was last written. */
  isPending?: boolean;
}

export function isLedger({ answers, guesses, download, stars, progress }: Record<string, unknown>): boolean {
  const hasStrings = (value: unknown, ...keys: string[]): value is Record<string, unknown> =>
    isRecord(value) && keys.every((key) => typeof value[key] === 'string');
  const isListOf = (list: unknown, ...keys: string[]): boolean =>
    Array.isArray(list) &&
    list.every((item) => hasStrings(item, ...keys) && (item.part === 1 || item.part === 2));
  return (
    isListOf(answers, 'input', 'answer', 'by') &&
    isListOf(guesses, 'answer', 'verdict', 'account') &&
    (download === undefined || hasStrings(download, 'input', 'account')) &&
    (progress === undefined ||
      (isRecord(progress) &&
        Object.values(progress).every((earned) => isRecord(earned) && typeof earned.stars === 'number'))) &&
    (stars === undefined || typeof stars === 'number')
  );
}

export function acceptedFor({ answers }: Ledger, question: Question): Accepted | undefined {
  return answers.find((accepted) => keyOf(accepted) === keyOf(question));
}

/** Records an answer, in place of any other to the same question. */
export function accept(ledger: Ledger, accepted: Accepted): void {
  const index = ledger.answers.findIndex((other) => keyOf(other) === keyOf(accepted));
  ledger.answers[index < 0 ? ledger.answers.length : index] = accepted;
}

/** The site judges only the puzzle as it is set, so no guess says anything about other parameters. */
export function guessesFor({ guesses }: Ledger, { part, input, params = {} }: Question): Guess[] {
  return Object.keys(params).length > 0
    ? []
    : guesses.filter((guess) => guess.part === part && guess.input === input);
}

/** Why the site's earlier verdicts rule an answer out, if they do. */
export function objectionsTo(answer: string, guesses: readonly Guess[]): string[] {
  const isInteger = (text: string): boolean => /^-?\d+$/.test(text);
  const objections = guesses.flatMap(({ answer: tried, verdict }) => {
    if (!['wrong', 'too-high', 'too-low'].includes(verdict)) return [];
    const said = verdict.replace('-', ' ');
    if (tried === answer) return [`${answer} was already tried, and was ${said}`];
    if (verdict === 'wrong' || !isInteger(tried) || !isInteger(answer)) return [];
    const isBeyond =
      verdict === 'too-high' ? BigInt(answer) >= BigInt(tried) : BigInt(answer) <= BigInt(tried);
    return isBeyond ? [`${answer} is ${said}, since ${tried} was`] : [];
  });
  return [...new Set(objections)];
}

function keyOf({ part, input, params = {} }: Question): string {
  return JSON.stringify([part, input, Object.entries(params ?? {}).sort()]);
}
