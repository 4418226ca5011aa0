// Nothing says what a function wants as its argument, so each form of the input is tried, and right answers decide.
import type { Part } from '@adventkit/core/host';
import { FORMS, type Call, type Form } from '../../../child/call/protocol.js';
import { isForWholeDay, isLoader, isNamedAfter, isParser, type DayFunction } from './functions.js';
import { CONVINCING, type Scores } from './scores.js';

export type Scoring = (call: Call) => Promise<Scores>;

export interface Calls {
  readonly calls: readonly Call[];
  /** The parts whose functions have not been right in any call, so that their argument is only a guess. */
  readonly neverRight?: readonly Part[];
  /** A part that another function may be meant for, although none has its name or has been right for it. */
  readonly unfound?: Part;
}

interface Best {
  readonly call: Call;
  readonly score: number;
}

type Named = Required<Pick<Call, 'part' | 'name'>> & Pick<DayFunction, 'numberLists' | 'isSpread'>;
type Argument = Pick<Call, 'form' | 'parser'>;

const MOST_FUNCTIONS = 5;
/** After this long with one function, no further argument is tried on it. */
const PATIENCE_MS = 15_000;
const PARSED_FORMS: readonly Form[] = ['text', 'lines', 'path', 'rawText', 'numbers'];

/** The calls of functions that are handed the input. */
export function callsWithInput(
  functions: readonly DayFunction[],
  parts: readonly Part[],
  scoring: Scoring,
): Promise<Calls> {
  const parser = functions.find(isParser)?.name;
  const candidates = functions.filter((each) => each.takesInput && each.name !== parser);
  const named = namedCalls(candidates, parts);
  const best = new BestCalls(parser, scoring);
  return named.length > 0 ? withArguments(named, best) : byRightAnswers(candidates, parts, best);
}

/** A function that is never right gets the argument that suits the other part, or else the one that brings it nearest. */
async function withArguments(named: readonly Named[], best: BestCalls): Promise<Calls> {
  for (const { part, name, numberLists = [undefined] } of named)
    for (const numbers of numberLists) await best.try({ part, name, numbers }, [part]);
  const [suitable] = [...best.byPart.values()].sort((a, b) => b.score - a.score);
  if (!suitable) return { calls: [] };
  const guessed = ({ part, name, numberLists }: Named): Call => {
    const { call, score = 0 } = best.byPart.get(part) ?? {};
    const numbers = score >= CONVINCING ? call!.numbers : numberLists?.[0];
    return { ...suitable.call, part, name, numbers };
  };
  // A second argument may also be the other part's answer, or a setting.
  const called = named.filter(
    ({ part, isSpread }) => !isSpread || (best.byPart.get(part)?.score ?? 0) > Number.MIN_VALUE,
  );
  return {
    calls: called.map((call) => best.convincing(call.part) ?? guessed(call)),
    neverRight: called.map(({ part }) => part).filter((part) => !best.convincing(part)),
  };
}

/** A function with any other name counts only for a part that it has been right for, unless it is named like `solve`. */
async function byRightAnswers(
  functions: readonly DayFunction[],
  parts: readonly Part[],
  best: BestCalls,
): Promise<Calls> {
  // Helpers tend to stand above the functions that use them.
  const likeliest = new Set([...functions.filter(isForWholeDay), ...functions.toReversed()]);
  for (const { name } of [...likeliest].slice(0, MOST_FUNCTIONS)) await best.try({ name }, parts);
  const calls = parts.flatMap((part) => best.convincing(part) ?? []);
  const [first, second] = calls;
  if (!first) {
    const nearest = [...best.byPart.values()].find(({ call }) => isForWholeDay(call));
    return { calls: nearest ? [nearest.call] : [], neverRight: parts };
  }
  if (second && second.name !== first.name)
    return { calls: calls.map((call, index) => ({ ...call, part: parts[index] })) };
  // One function may return both answers, of which one is wrong, so its result is read as a program's output is.
  const isAlone = functions.length === 1 || isForWholeDay(first);
  return { calls: [first], unfound: isAlone ? undefined : parts.find((part) => !best.convincing(part)) };
}

/** The calls of functions that find their input by themselves, or get it from one that does. Only their names can say that they solve the day. */
export function callsWithoutInput(functions: readonly DayFunction[], parts: readonly Part[]): Call[] {
  const candidates = functions.filter(({ needsInput }) => !needsInput);
  const named = namedCalls(candidates, parts);
  const whole = candidates.find(isForWholeDay);
  if (named.length > 0) return named;
  if (whole) return [{ name: whole.name }];
  const parser = candidates.find(isLoader)?.name;
  return parser === undefined
    ? []
    : namedCalls(functions, parts)
        .filter(({ isSpread }) => !isSpread)
        .map(({ part, name }) => ({ part, name, parser }));
}

/** Of several functions for one part, the shortest name is likeliest to be the one that the others help. */
function namedCalls(functions: readonly DayFunction[], parts: readonly Part[]): Named[] {
  const needsMore = (each: DayFunction): number => Number(each.numberLists !== undefined || !!each.isSpread);
  const byLength = functions.toSorted((a, b) => needsMore(a) - needsMore(b) || a.name.length - b.name.length);
  const ofEitherPart = functions.find((each) => each.takesPart && isForWholeDay(each));
  return parts.flatMap((part) => {
    const found = byLength.find((each) => isNamedAfter(part, each)) ?? ofEitherPart;
    return found ? { part, name: found.name, numberLists: found.numberLists, isSpread: found.isSpread } : [];
  });
}

/** The call that has the best score, for each part. */
class BestCalls {
  readonly byPart = new Map<Part, Best>();
  private readonly usual: Argument[];

  constructor(
    parser: string | undefined,
    private readonly scoring: Scoring,
  ) {
    const parsed = parser === undefined ? [] : PARSED_FORMS.map((form) => ({ form, parser }));
    this.usual = [...parsed, ...(Object.keys(FORMS) as Form[]).map((form) => ({ form }))];
  }

  convincing(part: Part): Call | undefined {
    const { call, score = 0 } = this.byPart.get(part) ?? {};
    // A number that is meant for an example may make no difference on a small input.
    return score >= (call?.numbers ? Infinity : CONVINCING) ? call : undefined;
  }

  /** Tries a function with each argument, until these parts are right on the user's input. */
  async try(call: Call, parts: readonly Part[]): Promise<void> {
    const scoreOf = (part: Part): number => this.byPart.get(part)?.score ?? 0;
    const deadline = performance.now() + PATIENCE_MS;
    const hasServed = ({ form, parser }: Argument): boolean =>
      [...this.byPart.values()].some((best) => best.call.form === form && best.call.parser === parser);
    for (const argument of new Set([...this.usual.filter(hasServed), ...this.usual])) {
      if (parts.every((part) => scoreOf(part) === Infinity) || performance.now() > deadline) return;
      const tried = { ...call, ...argument };
      const scores = await this.scoring(tried);
      for (const [part, score] of scores)
        if (score > scoreOf(part)) this.byPart.set(part, { call: tried, score });
      // The function is right as far as it goes, so no other argument suits it better.
      if ([...scores.values()].includes(Infinity)) return;
    }
  }
}
