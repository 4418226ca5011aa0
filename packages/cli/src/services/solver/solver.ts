import type { ChildProcess } from 'node:child_process';
import { dirname } from 'node:path';
import { Fault, type Outcome, type Overrides, type Part, type Source } from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import type {
  Bundle,
  CutVerdict,
  Ending,
  Extras,
  Failure,
  Job,
  JobOf,
  Returns,
  SolverEvent,
} from '../../child/protocol.js';
import type { Control } from '../control.js';
import { SolverProcess } from './solver-process.js';

export interface SolverRequest {
  readonly extras?: Extras;
  readonly bundle: Bundle;
  readonly source: Source;
  readonly parts: readonly Part[];
  readonly overrides?: Overrides;
}

/** Runs plugins in child processes. A process serves again only if its last solution left no trace in it. */
export class Solver {
  private readonly processes = new Set<SolverProcess>();
  private readonly idle: SolverProcess[] = [];

  constructor(early?: ChildProcess) {
    if (early) this.idle.push(this.start(early));
  }

  /** Gives every part an outcome, in order. If a part takes its process down, the next gets a new one. */
  async run(request: SolverRequest, control: Control): Promise<Outcome<Failure>[]> {
    const outcomes = new Map<Part, Outcome<Failure>>();
    const pending = (): Part[] => request.parts.filter((part) => !outcomes.has(part));
    /** The step in progress. There is none while the plugin loads. */
    let current: Extract<SolverEvent, { type: 'step' }> | undefined;
    const onEvent = (event: SolverEvent): void => {
      if (event.type === 'step') current = event;
      if (event.type === 'outcome') outcomes.set(event.outcome.part, event.outcome);
      control.onEvent?.(event);
    };

    while (pending().length > 0) {
      current = undefined as typeof current;
      const known = outcomes.size;
      const child = this.take();
      if (request.extras?.inspect) child.passStderr((text) => onEvent({ type: 'output', text }));
      const job = { kind: 'run', ...jobOn({ ...request, parts: pending() }), ...request.extras } as const;
      const ending = await child.perform(job, request.source.bytes, { ...control, onEvent });
      this.idle.push(child);
      if (ending.type === 'done') continue;

      const { failure } = ending;
      if (outcomes.size > known && (!current || outcomes.has(current.part))) {
        onEvent({ type: 'output', text: `after its part had ended, the solution ${failure.message}\n` });
        continue;
      }
      // Loading and parsing are the same for both parts, so a second try would only repeat the wait.
      const folder = displayPath(dirname(dirname(request.bundle.path)));
      const step =
        current?.step === 'solve' ? `part ${current.part}` : current ? 'parse' : `loading ${folder}`;
      const error = { ...failure, message: `${step} ${failure.message}` };
      for (const [index, part] of (current?.step === 'solve' ? [current.part] : pending()).entries()) {
        const own = index === 0 ? error : { ...error, waitedNs: undefined };
        onEvent({ type: 'outcome', outcome: { part, kind: 'failed', error: own } });
      }
    }
    return request.parts.map((part) => outcomes.get(part)!);
  }

  /** Runs a plugin's generator, if it has one. */
  async generate(bundle: Bundle, seed: number, scale: number, control: Control): Promise<string | null> {
    const job = { kind: 'generate', bundle: sendable(bundle), seed, scale } as const;
    const ending = await this.perform(job, new Uint8Array(), control);
    if (ending.type === 'done') return ending.value;
    throw new Fault(`the generator ${ending.failure.message}\n${ending.failure.stack ?? ''}`.trim());
  }

  /** Holds an input to a plugin's rule for inputs that were cut down. */
  async judgeCut(bundle: Bundle, text: string, control: Control): Promise<CutVerdict> {
    const job = { kind: 'judge-cut', bundle: sendable(bundle), text } as const;
    const ending = await this.perform(job, new Uint8Array(), control);
    if (ending.type === 'done') return ending.value;
    throw new Fault(`allowsCut ${ending.failure.message}`);
  }

  /** Does one job in any process that is free. */
  async perform<Kind extends Job['kind']>(
    job: Job & { kind: Kind },
    input: Uint8Array,
    control: Control,
  ): Promise<Ending<Returns[Kind]>> {
    const child = this.take();
    const ending = await child.perform<Kind>(job, input, control);
    this.idle.push(child);
    return ending;
  }

  /** A new process for the caller alone, who must kill it. */
  start(child?: ChildProcess): SolverProcess {
    for (const known of this.processes) if (!known.isAlive) this.processes.delete(known);
    const started = new SolverProcess(child);
    this.processes.add(started);
    return started;
  }

  /** Boots processes ahead of need, so that a run does not wait for one after another was killed. */
  keepReady(count: number): void {
    while (this.idle.filter((child) => child.isAlive).length < count) this.idle.unshift(this.start());
  }

  close(): void {
    for (const child of this.processes) child.kill();
  }

  private take(): SolverProcess {
    for (let child; (child = this.idle.pop());) if (child.isAlive) return child;
    return this.start();
  }
}

/** The fields that every job on an input has. */
export function jobOn({
  bundle,
  source,
  parts,
  overrides = {},
}: SolverRequest): Omit<JobOf<'count-work'>, 'kind'> {
  return { bundle: sendable(bundle), firstLine: source.firstLine, parts, overrides };
}

/** A build without what only the CLI needs. */
export function sendable({ path, code, map, workers }: Bundle): Bundle {
  return { path, code, map, workers };
}
