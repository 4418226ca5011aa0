// What the CLI and a solver process say to each other. A job is two 32-bit lengths, then its JSON, then the
// input's bytes. Each reply is one line of JSON.
import type { Outcome, Overrides, Part, SmallInput, Worked } from '@adventkit/core/host';

/** The file descriptor that carries both directions. */
export const CHANNEL = 3;

export interface Bundle {
  readonly path: string;
  readonly code: string;
  /** Its source map, if that is not in a file beside it. */
  readonly map?: string;
  /** The bundles of files that the day starts as a `Worker`, by their paths from this one's folder. */
  readonly workers?: Readonly<Record<string, { code: string; map: string }>>;
}

/** The name under which a bundle finds what its files know of themselves. */
export const FILES = '__adventkitFiles';

/** A path as an identifier. */
export function fileKey(path: string): string {
  return `f${Buffer.from(path).toString('hex')}`;
}

export function pathOfKey(key: string): string {
  return Buffer.from(key.slice(1), 'hex').toString();
}

/** The most frames that are kept of one run. */
export const FRAMES_KEPT = 400;

/** What a run may do besides solving. */
export interface Extras {
  readonly inspect?: boolean;
  readonly profileStem?: string;
  /** What the day tells its `Log` is dropped. */
  readonly isQuiet?: boolean;
  /** Someone is following this one day, so a slow program's printing is passed on as it comes. */
  readonly isFollowed?: boolean;
  readonly sendsFrames?: boolean;
  readonly tellsFiles?: boolean;
}

interface OnInput {
  readonly firstLine: number;
  readonly parts: readonly Part[];
  readonly overrides: Overrides;
}

type OnPart = Omit<OnInput, 'parts'> & { readonly part: Part };

/** How an input stands to a day's `allowsCut`. */
export type CutVerdict = 'keeps' | 'breaks' | 'no rule' | 'never cut';

export type Job = { readonly bundle: Bundle } & (
  | ({ readonly kind: 'run' } & Extras & OnInput)
  | ({ readonly kind: 'sample'; readonly forMs: number } & OnInput)
  | ({ readonly kind: 'count-work' } & OnInput)
  | { readonly kind: 'generate'; readonly seed: number; readonly scale: number }
  | { readonly kind: 'judge-cut'; readonly text: string }
  // The bundle of these four is the one with the plugin's working and mistakes.
  | ({ readonly kind: 'explain'; readonly hasSteps: boolean } & OnPart)
  | { readonly kind: 'list-mistakes' }
  | ({ readonly kind: 'make-mistake'; readonly name: string } & OnPart)
  | {
      readonly kind: 'catch-mistake';
      readonly name: string;
      readonly part: Part;
      /** The day's own bundle, which has its generator. */
      readonly day: Bundle;
      readonly secret: string;
    }
);

export type JobOf<Kind extends Job['kind']> = Extract<Job, { kind: Kind }>;

/** What each kind of job gives back. */
export interface Returns {
  run: null;
  sample: Samples;
  /** How many blocks of the plugin's code a first run went through, and a second. */
  'count-work': [number, number];
  /** `null` if the plugin has no generator. */
  generate: string | null;
  'judge-cut': CutVerdict;
  explain: Worked;
  'list-mistakes': MistakeFacts[];
  /** `null` if the mistake leads to no answer. */
  'make-mistake': string | null;
  'catch-mistake': SmallInput | null;
}

export interface MistakeFacts {
  readonly name: string;
  /** The rest of the sentence "You get exactly this if …". */
  readonly if: string;
  readonly parts: readonly Part[];
}

export interface Samples {
  /** Of the first sample. Every later one gave the same answers. */
  readonly outcomes: DayOutcome[];
  readonly ns: Record<'total' | 'parse' | 'part1' | 'part2', number[]>;
}

export interface Failure {
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
  /** The frames in the user's own code, as `.ts` lines. */
  readonly stack?: string;
  readonly timedOut?: boolean;
  /** How long the runner waited before it gave up. Parts that timed out together count it once. */
  readonly waitedNs?: number;
}

/** Where in a program's output an answer was found. */
export interface Reading {
  readonly line: string;
  /** Describes that place, in a way that is the same for any input. */
  readonly place: string;
  /**
   * `named`: the line names its part. `plain`: the output is one bare line for each part. `confirmed`: the shipped day
   * gives that answer. `guess`: it is only the likeliest of several.
   */
  readonly certainty: 'named' | 'plain' | 'confirmed' | 'guess';
}

/** How a part ended. Only a program's has a `reading`, or a `note` on why there is no answer. */
export type DayOutcome = Outcome<Failure> & { readonly reading?: Reading; readonly note?: string };

export type SolverEvent =
  | { readonly type: 'step'; readonly part: Part; readonly step: 'parse' | 'solve' }
  | { readonly type: 'outcome'; readonly outcome: DayOutcome }
  | { readonly type: 'output'; readonly text: string }
  | { readonly type: 'file'; readonly path: string; readonly isWritten: boolean }
  | { readonly type: 'frame'; readonly index: number; readonly stride: number; readonly text: string }
  | { readonly type: 'progress'; readonly done: number; readonly total: number };

/** The last reply to a job. */
export type Ending<Value = unknown> =
  | { readonly type: 'done'; readonly value: Value; readonly reusable: boolean }
  | { readonly type: 'died'; readonly failure: Failure };
