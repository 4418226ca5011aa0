import type { Step } from './step.js';

/** What a field gave at some place, and where it ended. */
interface Reading {
  readonly value: unknown;
  readonly end: number;
}

const FREE_REREADS = 16;
/** A pattern that is this deep in itself may be getting nowhere. */
const FREE_DEPTH = 200;

/**
 * The readings of nested fields. Choices that start alike, such as `(a+b)` and `(a*b)`, would otherwise each read the
 * same inner text again, at every depth. This is packrat parsing. Remembering costs more than reading once, so it
 * starts only when the reader keeps going back.
 */
export class Memory {
  private furthest = 0;
  private rereads = 0;
  /** A reading that has begun and not ended is `undefined`. */
  private readings: Map<Step, Map<number, Reading | undefined>> | undefined = undefined;

  /** Notes that a nested field starts here, and says whether to `recall` it. */
  isWanted(at: number, depth: number): boolean {
    if (at >= this.furthest) this.furthest = at;
    else this.rereads++;
    return this.rereads > FREE_REREADS || depth > FREE_DEPTH;
  }

  recall(step: Step, at: number, read: () => Reading): Reading {
    const readings = (this.readings ??= new Map<Step, Map<number, Reading | undefined>>());
    const known = readings.get(step) ?? new Map<number, Reading | undefined>();
    readings.set(step, known);
    if (!known.has(at)) known.set(at, undefined).set(at, read());
    const reading = known.get(at);
    if (reading) return reading;
    throw new TypeError(
      "this pattern starts with itself, and so would never end. Read a chain with a list, such as list(term, '+')",
    );
  }
}
