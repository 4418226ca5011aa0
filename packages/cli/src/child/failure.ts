import { sep } from 'node:path';
import { inspect } from 'node:util';
import { InputError } from '@adventkit/core';
import { Fault, type Outcome } from '@adventkit/core/host';
import type { Failure } from './protocol.js';

const LONGEST_MESSAGE = 2000;

export function describeThrown(thrown: unknown): Failure {
  if (thrown instanceof InputError)
    return { message: thrown.message, line: thrown.line, column: thrown.column };
  if (thrown instanceof Fault) return { message: thrown.message };
  if (thrown instanceof Error)
    return { message: String(thrown).slice(0, LONGEST_MESSAGE), stack: ownFrames(thrown) };
  return { message: `threw ${inspect(thrown).slice(0, LONGEST_MESSAGE)}, which is not an Error` };
}

export function describeOutcome(outcome: Outcome): Outcome<Failure> {
  return outcome.kind === 'failed' ? { ...outcome, error: describeThrown(outcome.error) } : outcome;
}

/** The frames in the plugin's code, each once, since a runaway recursion repeats them. */
export function ownFrames(error: Error): string | undefined {
  const frames = String(error.stack)
    .split('\n')
    .filter(
      (line) => /^ +at .*:\d+\)?$/.test(line) && !line.includes(__dirname + sep) && !/[( ]node:/.test(line),
    );
  return [...new Set(frames)].map((frame) => frame.trim()).join('\n') || undefined;
}
