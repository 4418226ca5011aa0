import type { Overrides, Part, Plugin, SmallInput, Source, Worked } from '@adventkit/core/host';
import type { CutVerdict, DayOutcome, Extras, MistakeFacts, Samples } from '../child/protocol.js';
import type { Sources } from '../services/build/fingerprint.js';
import type { Control } from '../services/control.js';

/** An input, with the name that reports give it. */
export interface NamedSource {
  readonly name: string;
  readonly source: Source;
  /** The user's file that it was read from. A program gets that file's own bytes. */
  readonly path?: string;
}

/** What a day is asked to solve. */
export interface Task {
  readonly input: NamedSource;
  readonly parts: readonly Part[];
  readonly overrides?: Overrides;
  readonly extras?: Extras;
}

/** One part of one input. */
export interface Question extends Pick<Task, 'input' | 'overrides'> {
  readonly part: Part;
}

export interface Generation {
  readonly seed: number;
  readonly scale: number;
}

/**
 * Something that solves a day: a TypeScript bundle, or a program behind a command. It stands for the code as it was
 * when it was made ready, so `watch` asks for a new one after each save.
 */
export interface Runnable {
  readonly plugin: Plugin;
  /** A program has its puzzle's constants built in, so it cannot run an example that changes them. */
  readonly takesParams: boolean;

  /** Builds it if that is needed, and fails with a `Fault` if it cannot. Only the first call does any work. */
  prepare(control?: Pick<Control, 'signal'>): Promise<void>;
  /** Why its build could not be stored, which does not keep it from running. */
  unsaved?(): Promise<string | undefined>;
  /** The files that it depends on, which it has even if it does not build. */
  sources(): Promise<Sources>;
  /** Gives each part an outcome, and tells `onEvent` of each as soon as it is known. */
  run(task: Task, control: Control): Promise<DayOutcome[]>;
  /** The command with which the user can run it on this file. */
  commandFor(file: string, params?: Overrides['texts']): string;
  /** Times it on one task. The caller must close the sampler. */
  sampler(task: Task, timeoutSeconds: number): Promise<Sampler>;
  /** An input from its generator, if it has one. */
  generate?(generation: Generation, control: Control): Promise<string | undefined>;
  /** Holds an input to its rule for inputs that were cut down. */
  judgeCut?(text: string, control: Control): Promise<CutVerdict>;
  /** As `prepare`, for its working and its mistakes. It says whether it has either. */
  prepareWorking?(): Promise<boolean>;
  /** Runs its working, on an input that it has solved. It fails with a `Fault` if the working does. */
  explain?(question: Question, options: { hasSteps: boolean }, control: Control): Promise<Worked>;
  /** The mistakes that people make on its puzzle. */
  mistakes?(control: Control): Promise<KnownMistake[]>;
}

export interface KnownMistake extends MistakeFacts {
  /** What a program with this mistake would answer, if anything. */
  answerTo(question: Question, control: Control): Promise<{ answer?: string; timedOut?: boolean }>;
  /** A small input on which it goes wrong, and whose right answer is not `secret`. */
  smallInput(part: Part, secret: string, control: Control): Promise<SmallInput | undefined>;
}

/** Runs one task again and again, for `aoc bench`. */
export interface Sampler {
  /** Runs it for about this long, and at least once. It fails if the answers change. */
  sample(forMs: number): Promise<Samples>;
  /** Whether a run seems to keep results for the next, which would make its times too low. */
  keepsResults?(): Promise<boolean>;
  close?(): void;
}
