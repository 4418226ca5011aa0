import { compileFunction } from 'node:vm';
import * as core from '@adventkit/core';
import { asSolutionClass, type Task } from '@adventkit/core/host';
import { mapStack, sourceLocator, type Place } from '../../stack.js';
import type { Bundle, JobOf } from '../protocol.js';

export interface Loaded {
  readonly Day: core.SolutionClass;
  readonly task: Task;
}

const MAP_MARK = '//# sourceMappingURL=data:application/json;base64,';

/** Evaluates a bundle anew, which resets its module-level state. It gets this process's own core. */
export function evaluate(bundle: Bundle): Record<string, unknown> {
  const locate = locatorOf(bundle);
  Error.prepareStackTrace = (error, frames) =>
    // eslint-disable-next-line @typescript-eslint/no-base-to-string -- V8's call sites print as frames.
    mapStack([Error.prototype.toString.call(error), ...frames].join('\n    at '), locate);

  const require = (id: string): unknown =>
    id === '@adventkit/core' ? core : process.getBuiltinModule('node:module').createRequire(bundle.path)(id);
  const module = { exports: {} };
  const body = compileFunction(bundle.code, ['module', 'exports', 'require'], { filename: bundle.path });
  (body as (...scope: unknown[]) => void)(module, module.exports, require);
  return module.exports;
}

export function loadDay(job: JobOf<'run' | 'sample' | 'count-work'>, bytes: Uint8Array): Loaded {
  const { bundle, firstLine, parts, overrides } = job;
  return {
    Day: asSolutionClass(evaluate(bundle).default),
    task: { source: { bytes, firstLine }, parts, overrides },
  };
}

export function locatorOf({ path, code }: Bundle): (place: Place) => Place {
  return sourceLocator(path, () => {
    const start = code.lastIndexOf(MAP_MARK) + MAP_MARK.length;
    return Buffer.from(code.slice(start, code.indexOf('\n', start)), 'base64').toString();
  });
}
