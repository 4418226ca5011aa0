// What a tracer reports of a user's program. The one for Python, sitecustomize.py, keeps to this too.

/** The environment variable that turns a tracer on. It holds the folder of the user's own code. */
export const TRACED_FOLDER = 'ADVENTKIT_TRACE';

/** The one that holds the answer which the program is known to give. */
export const TRACED_ANSWER = 'ADVENTKIT_TRACE_ANSWER';

/** The one that holds the seconds after which the program is stopped, if it is known not to end. */
export const TRACED_SECONDS = 'ADVENTKIT_TRACE_SECONDS';

/** What a tracer is told through those two. */
export interface Tracing {
  readonly answer?: string;
  readonly stopAfterSeconds?: number;
}

/** The report is one line on standard error: this mark, and then a list of scopes as JSON. */
export const TRACE_MARK = '\u001eadventkit-trace ';

/** Of each function, only so many calls are recorded. */
export const MOST_CALLS_TRACED = 200;

/** A variable's name, and its value as the language writes it. A grid has a line for each row. */
export type Variable = readonly [name: string, value: string];

export interface Call {
  readonly args: readonly Variable[];
  /** Absent if it returned nothing. */
  readonly result?: string;
}

/** How a variable came to hold the program's answer. Only the tracer for Python reports this. */
export interface Tally {
  readonly name: string;
  /** How often it changed. */
  readonly count: number;
  /** The first changes, each with the line that made it and the short variables at that time. */
  readonly changes: readonly { line: number; value: string; variables: readonly Variable[] }[];
}

/** One function, or the top level of the program, which has no name. */
export interface Scope {
  readonly name: string;
  readonly count: number;
  /** Its first calls, in the order in which they ended. */
  readonly calls: readonly Call[];
  /** Its variables as they were when its last call ended. */
  readonly variables: readonly Variable[];
  readonly tallies?: readonly Tally[];
  /** The program crashed within it. */
  readonly hasCrashed?: boolean;
  /** It had not returned when the program was stopped, and was at this line. In compiled TypeScript that is 0. */
  readonly stoppedAt?: number;
}
