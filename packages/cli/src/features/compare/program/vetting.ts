// What must hold of a program before anything that it prints can count against it.
import { Fault } from '@adventkit/core/host';
import type { Control } from '../../../services/solver/solver-process.js';
import type { NamedSource } from '../../../solving/variants.js';
import { answeredParts, answerOf, perform, type Party } from '../contender.js';
import { patienceFor } from '../trials.js';
import type { Program } from './program.js';

/** Runs the program on the whole input, twice. It fails unless both runs give the same readable answers. */
export async function firstRun(
  program: Program,
  input: NamedSource,
  reference: Party,
  control: Control,
): Promise<Party> {
  const parts = answeredParts(reference);
  const run = async (): Promise<Party> => {
    const party = await perform(program, input, parts, control);
    const error = party.results.find((result) => result.error)?.error;
    if (error) throw new Fault(`on ${input.name}, your program ${error.message}`);
    return party;
  };
  const first = await run();
  const second = await run();
  requireSteady(first, second);

  const isLone =
    program.reading!.layout === 'one line' && parts.length > 1 && answeredParts(first).length === 1;
  if (
    isLone &&
    answerOf(first, 1) === answerOf(reference, 2) &&
    answerOf(first, 1) !== answerOf(reference, 1)
  ) {
    throw new Fault(
      'your program printed one line, which would be read as part 1, but it seems to answer part 2. Give --part 2',
    );
  }
  // The first run may have had to compile it.
  return second;
}

export function requireSteady(first: Party, second: Party): void {
  for (const part of answeredParts(first)) {
    const [before, after = before] = [answerOf(first, part), answerOf(second, part)];
    if (before === after) continue;
    throw new Fault(
      `the answer to part ${part} changes between two runs on one input: ${before}, then ${after}. Look for the order of a set or a map, a random choice, a race, or a variable that is never set`,
    );
  }
}

/** A program that opens a file of its own gives the same answers whatever it is handed, and would seem wrong on all. */
export async function requireReading(party: Party, control: Control): Promise<void> {
  const parts = answeredParts(party);
  // On any input, a wrong program may give 0 or -1.
  if (parts.every((part) => answerOf(party, part)!.replace('-', '').length < 2)) return;
  const nothing = { name: 'an empty input', source: { bytes: new Uint8Array(), firstLine: 1 } };
  const results = await party.contender.run(nothing, parts, {
    ...control,
    timeoutSeconds: patienceFor(party, control.timeoutSeconds),
  });
  if (parts.some((part) => answerOf({ results }, part) !== answerOf(party, part))) return;
  throw new Fault(
    'your program gives the same answers for an empty input, so it does not read the one that it is given. Put {} where the command takes a path, or name the file that it opens with --reads',
  );
}
