import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import * as core from '@adventkit/core';
import { asSolutionClass, collectWork, type Task, type Work } from '@adventkit/core/host';
import { filesOf } from './files.js';
import { requireFromNode } from './node-modules.js';
import { FILES, type Bundle, type JobOf } from './protocol.js';
import { mapStack, sourceLocator, type Place } from './stack.js';

export interface Loaded {
  readonly Day: core.SolutionClass;
  readonly task: Task;
  /** The functions that the day has marked for the pool. */
  readonly works: readonly Work[];
}

let locate = (place: Place): Place => place;

/** Makes stack traces show the `.ts` lines of the bundle that was evaluated last. */
export function mapStackTraces(): void {
  Error.prepareStackTrace = (error, frames) =>
    // eslint-disable-next-line @typescript-eslint/no-base-to-string -- V8's call sites print as frames.
    mapStack([Error.prototype.toString.call(error), ...frames].join('\n    at '), locate);
}

/** Evaluates a bundle anew, which resets its module-level state. It gets this process's own core. */
export function evaluate(bundle: Bundle): Record<string, unknown> {
  locate = locatorOf(bundle);
  const require = (id: string): unknown =>
    id === '@adventkit/core' ? core : requireFromNode(id, bundle.path, bundle);
  const module = { exports: {} };
  const body = compileFunction(bundle.code, ['module', 'exports', 'require', FILES], {
    filename: bundle.path,
  });
  (body as (...scope: unknown[]) => void)(module, module.exports, require, filesOf(bundle));
  return module.exports;
}

export function loadDay(job: JobOf<'run' | 'sample' | 'count-work'>, bytes: Uint8Array): Loaded {
  const { bundle, firstLine, parts, overrides } = job;
  let exported: unknown;
  const works = collectWork(() => (exported = evaluate(bundle).default));
  return { Day: asSolutionClass(exported), task: { source: { bytes, firstLine }, parts, overrides }, works };
}

export function locatorOf(bundle: Bundle): (place: Place) => Place {
  return sourceLocator(bundle.path, () => mapOf(bundle));
}

const read = readFileSync;

/** It reads past `fs` as a solution sees it, where `watch` listens. */
export function mapOf({ path, map }: Bundle): string {
  return map ?? read(`${path}.map`, 'utf8');
}
