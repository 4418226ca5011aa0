// A day may be only some functions, which its tests or a runner call. It is then run by calling them.
import { Fault, textOf, type Part } from '@adventkit/core/host';
import { FORMS, type Call } from '../../../child/call/protocol.js';
import type { Way } from '../../../services/programs/programs-file.js';
import type { Probe, Search } from '../../../solving/program/probe.js';
import type { Subject } from '../../../solving/program/ways.js';
import type { NamedSource } from '../../../solving/runnable.js';
import { smallInput } from '../run.js';
import type { ValidInputs } from '../valid-inputs.js';
import { callersOf, wayOfCalls } from './callers.js';
import { callsWithInput, callsWithoutInput, type Calls } from './calls.js';
import { callText, functionsIn, isForWholeDay } from './functions.js';
import { callingTextOf } from './further-numbers.js';
import { scoresOf } from './scores.js';

/** The search for a way, with what the calls of functions need besides. */
export interface CallSearch extends Search {
  readonly valid: ValidInputs;
  /** The parts to compare. */
  readonly parts: readonly Part[];
}

/**
 * The ways to call its functions, the best first.
 *
 * @param loaded A way in which the module has run to its end, or has been found to lack a `main`.
 */
export async function moduleWays(
  subject: Subject,
  loaded: Way,
  probe: Probe,
  search: CallSearch,
): Promise<(Calls & { way: Way })[]> {
  const { parts } = search;
  for (const caller of callersOf(subject, loaded)) {
    const wayOf = (calls: readonly Call[]): Way => wayOfCalls(caller, calls);
    const listing = await probe.stdoutOf(wayOf([]));
    const functions = listing instanceof Fault ? [] : functionsIn(listing, callingTextOf(subject.code));
    if (functions.length === 0) continue;
    const inputs = [search.input, ...(await smallInputs(search))];
    const handed = await callsWithInput(functions, parts, (call) =>
      scoresOf(call, inputs, (input) =>
        probe.answersTo(wayOf([call]), input, call.part ? [call.part] : parts),
      ),
    );
    const own = { calls: callsWithoutInput(functions, parts) };
    // A helper may be right for one part, while the day's own functions open the input and answer both.
    const isOnlyHelper =
      own.calls.length > 1 && handed.calls.every((call) => !call.part && !isForWholeDay(call));
    return (isOnlyHelper ? [own, handed] : [handed, own])
      .filter(({ calls }) => calls.length > 0)
      .map((found) => ({ ...found, way: wayOf(found.calls) }));
  }
  return [];
}

/** Why the module cannot be built with a caller, if it cannot. The last caller is the one that has most of its project. */
export async function callerFailure(
  subject: Subject,
  loaded: Way,
  probe: Probe,
): Promise<string | undefined> {
  let failure: string | undefined;
  for (const caller of callersOf(subject, loaded)) {
    const listing = await probe.stdoutOf(wayOfCalls(caller, []));
    if (!(listing instanceof Fault)) return undefined;
    failure = listing.message;
  }
  return failure;
}

/** On an input of one line, a helper for each line would seem to solve the day. */
async function smallInputs(search: CallSearch): Promise<NamedSource[]> {
  const hasLines = (text: string): boolean => text.trimEnd().includes('\n');
  const needsLines = hasLines(textOf(search.input.source));
  const texts = new Set<string>();
  for (const part of search.parts)
    for (const text of await search.valid.fewSmall(part, search)) texts.add(text);
  return [...texts].filter((text) => hasLines(text) || !needsLines).map(smallInput);
}

/** What the report says of the calls. */
export function callNotes({ calls, unfound }: Calls): string[] {
  const written = calls.map(
    ({ name, form = '', parser, numbers = [] }) =>
      `\`${callText(name, [parser ? callText(parser, form) : form, ...numbers].join(', '))}\``,
  );
  const forms = [...new Set(calls.flatMap(({ form }) => form ?? []))].map(
    (form) => `${form} is ${FORMS[form]}`,
  );
  const [first, second] = written;
  const all = first === second ? `${first} once for each part` : written.join(' and ');
  const called = `Called ${all}${forms.length > 0 ? `, where ${forms.join(' and ')}` : ''}.`;
  const missed = `No function has been right for part ${unfound}. If one is meant for it, name it part${unfound}.`;
  return unfound ? [called, missed] : [called];
}
