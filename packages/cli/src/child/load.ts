import { readFileSync } from 'node:fs';
import { compileFunction } from 'node:vm';
import * as core from '@adventkit/core';
import { asSolutionClass, collectWork, type Task, type Work } from '@adventkit/core/host';
import { filesOf } from './files.js';
import { requireFromNode } from './node-modules.js';
import { FILES, type Bundle, type JobOf } from './protocol.js';
import { noteGlobalsIn } from './residue.js';
import { mapStack, sourceLocator, type Place } from './stack.js';

export interface Loaded {
  readonly Day: core.SolutionClass;
  readonly task: Task;
  /** The functions that the day has marked for the pool. */
  readonly works: readonly Work[];
}

type Body = (...scope: unknown[]) => void;

/** A comparison takes turns between a few bundles. */
const BUNDLES_KEPT = 4;

let compiled: { path: string; code: string; body: Body }[] = [];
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
  compile(bundle)(module, module.exports, require, filesOf(bundle));
  return module.exports;
}

/** The compiled code holds no state, so one compilation serves a day's parts and examples. */
function compile({ path, code }: Bundle): Body {
  let body = compiled.find((known) => known.path === path && known.code === code)?.body;
  if (!body) {
    noteGlobalsIn(code);
    body = compileFunction(code, ['module', 'exports', 'require', FILES], { filename: path }) as Body;
    compiled = [{ path, code, body }, ...compiled.slice(0, BUNDLES_KEPT - 1)];
  }
  return body;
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
