// Most programs print only their answer. What went on inside one is what its owner would add print statements for.
import type { Part } from '@adventkit/core/host';
import type { Call, Scope, Variable } from '../../child/trace/protocol.js';
import type { Control } from '../../services/control.js';
import { Program } from '../../solving/program/program.js';
import { hasTimeout } from '../../solving/result.js';
import { answerOf, smallInput } from './run.js';
import type { Witness } from './witness.js';

/** A traced program is several times as slow. One that does not end is stopped, to see where it is. */
const SECONDS = { least: 5, most: 20, times: 8, endless: 2 };
/** The variables of a function that is called more often than this say little about the whole run. */
const FEW_CALLS = 2;
const LONGEST_ARGUMENT = 70;
const PART_NAMES = {
  1: /(part|pt|star|task|^p)_?(1|one|a)(?![a-z\d])/i,
  2: /(part|pt|star|task|^p)_?(2|two|b)(?![a-z\d])/i,
};
const PRIVATE = /session|cookie|password|[\da-f]{90}/i;
const FILE_NAME =
  /^(\w*Path\(|\[)?['"]([^'"]*[/\\]\w+[/\\][^'"]*|[^'"]*\w\.(txt|in|input|dat|py))['"][)\]]?$/;
/** A loop's variable may end on the answer by chance. */
const INDEX = /^([ijkxyr]|idx|index|row|col)$/;
const CHORE = /^(__(init|repr|str|hash|eq)__|__name|toString|<.*>)$/;
const CLOCK = /time|start|end|elapsed|^t\d?$/i;

/** The calls and variables of a program on a witness, without those that say nothing of its mistake. */
export async function traceOf(
  { suspect, text, part }: Witness,
  control: Control,
): Promise<Scope[] | undefined> {
  if (!(suspect.day instanceof Program)) return undefined;
  const timeoutSeconds = Math.min(Math.max(SECONDS.times * suspect.seconds, SECONDS.least), SECONDS.most);
  const stopAfterSeconds = hasTimeout(suspect.results) ? SECONDS.endless : undefined;
  const tracing = { answer: answerOf(suspect, part), stopAfterSeconds };
  const scopes = await suspect.day.trace(smallInput(text), part, tracing, { ...control, timeoutSeconds });
  const telling = tellingScopes(scopes, text, part);
  return telling.length > 0 ? telling : undefined;
}

function tellingScopes(scopes: readonly Scope[], input: string, part: Part): Scope[] {
  const isInput = (value: string): boolean => wordsOf(value) === wordsOf(input) && input.length > 12;
  const isTelling = ([name, value]: Variable): boolean =>
    !PRIVATE.test(name + value) &&
    !FILE_NAME.test(value) &&
    !isInput(value) &&
    !(CLOCK.test(name) && /^\d+\.\d{3}|^datetime/.test(value));
  const seen = new Set<string>();
  const isNew = (thing: Variable | [string, Call]): boolean =>
    seen.size < seen.add(JSON.stringify(thing)).size;
  const isOtherParts = ({ name }: Scope): boolean =>
    PART_NAMES[part === 1 ? 2 : 1].test(name) && scopes.some((scope) => PART_NAMES[part].test(scope.name));

  // A function stands after its caller, and the innermost of those that were cut short says most.
  const others = scopes.filter(
    (scope) => !(isCutShort(scope) || isOtherParts(scope) || CHORE.test(scope.name)),
  );
  return [...scopes.filter(isCutShort).reverse(), ...others]
    .map((scope): Scope => {
      const { name, count, hasCrashed, stoppedAt, calls, variables, tallies = [] } = scope;
      const isWhole = count <= FEW_CALLS || isCutShort(scope);
      const told = calls
        .map(({ args, result }) => ({
          args: args.filter(isTelling),
          result: result && isTelling(['', result]) ? result : undefined,
        }))
        .filter((call) => (call.result !== undefined || call.args.some(isShort)) && isNew([name, call]));
      return {
        name,
        count,
        hasCrashed: hasCrashed || undefined,
        stoppedAt,
        tallies: tallies
          .filter((tally) => !INDEX.test(tally.name) && tally.count > 1)
          .sort((a, b) => b.count - a.count)
          .slice(0, 1)
          .map((tally) => ({
            ...tally,
            changes: tally.changes.map((change) => ({
              ...change,
              variables: change.variables.filter(isTelling),
            })),
          })),
        calls: isWhole ? told.filter(({ result }) => result !== undefined && !isCutShort(scope)) : told,
        variables: isWhole ? variables.filter((variable) => isTelling(variable) && isNew(variable)) : [],
      };
    })
    .filter(({ calls, variables }) => calls.length + variables.length > 0);
}

function isCutShort({ hasCrashed, stoppedAt }: Scope): boolean {
  return !!hasCrashed || stoppedAt !== undefined;
}

/** Whether a value fits among the arguments of a call. */
export function isShort([, value]: Variable): boolean {
  return value.length <= LONGEST_ARGUMENT && !value.includes('\n');
}

/** A text without the marks that a list of its lines or characters would add. */
function wordsOf(text: string): string {
  return text.replace(/\\[rn]|[\s'",[\]()]/g, '');
}
