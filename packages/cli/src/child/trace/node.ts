// Reports the calls and variables of a user's JavaScript or TypeScript program. Node loads it with `--require`, and it
// has the debugger stop wherever one of the user's functions returns.
import { realpathSync, writeSync } from 'node:fs';
import type { Debugger } from 'node:inspector';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { OwnDebugger } from './debugger.js';
import {
  MOST_CALLS_TRACED,
  TRACE_MARK,
  TRACED_FOLDER,
  type Call,
  type Scope,
  type Variable,
} from './protocol.js';
import { isData, written } from './written.js';

/** What Node and compilers add to a module. */
const GIVEN = /^(exports|require|module|_\w*|import_\w+)$/;

interface Watched extends Scope {
  count: number;
  variables: Variable[];
  hasCrashed?: boolean;
  readonly calls: Call[];
  readonly parameters: readonly string[];
}

class Tracer {
  private readonly debugger = new OwnDebugger();
  /** The lines of each of the user's scripts. */
  private readonly scripts = new Map<string, string[]>();
  private readonly scopes = new Map<string, Watched>();
  private readonly topLevel = new Map<string, unknown>();

  constructor(private readonly folder: string) {}

  start(): void {
    this.debugger.session.on('Debugger.scriptParsed', ({ params }) => this.watch(params));
    this.debugger.session.on('Debugger.paused', ({ params }) => this.record(params));
    this.debugger.ask('Debugger.enable');
    this.debugger.ask('Debugger.setPauseOnExceptions', { state: 'all' });
    process.on('exit', (status) => this.report(status));
  }

  private watch({ url, scriptId }: Debugger.ScriptParsedEventDataType): void {
    const path = url.startsWith('file:') ? fileURLToPath(url) : url;
    if (!path.startsWith(this.folder + sep) || path.includes('node_modules')) return;
    const { scriptSource = '' } = this.debugger.ask<Debugger.GetScriptSourceReturnType>(
      'Debugger.getScriptSource',
      { scriptId },
    );
    this.scripts.set(scriptId, scriptSource.split('\n'));
    const { locations = [] } = this.debugger.ask<Debugger.GetPossibleBreakpointsReturnType>(
      'Debugger.getPossibleBreakpoints',
      { start: { scriptId, lineNumber: 0 } },
    );
    for (const location of locations)
      if (location.type === 'return') this.debugger.ask('Debugger.setBreakpoint', { location });
  }

  /** It has stopped at a return, or else at an exception. */
  private record({ callFrames, hitBreakpoints = [] }: Debugger.PausedEventDataType): void {
    const frame = callFrames.find(({ location }) => this.scripts.has(location.scriptId));
    if (!frame) return;
    const scope = this.scopeOf(frame);
    if (frame.returnValue && ++scope.count > MOST_CALLS_TRACED) {
      for (const breakpointId of hitBreakpoints)
        this.debugger.ask('Debugger.removeBreakpoint', { breakpointId });
      return;
    }

    // The chain leads from the innermost block, through the function, to the top level.
    const chain = frame.scopeChain.filter(({ type }) => type !== 'global');
    const own = chain.slice(0, chain.findIndex(({ type }) => type === 'local' || type === 'module') + 1);
    const values = new Map(own.reverse().flatMap((each) => this.debugger.variablesIn(each)));
    const isTop = !frame.functionLocation?.lineNumber && !frame.functionLocation?.columnNumber;
    const outer = chain.slice(own.length).flatMap((each) => this.debugger.variablesIn(each));
    for (const [name, value] of isTop ? values : outer) this.topLevel.set(name, value);
    if (isTop) return;

    // A parameter that is undefined is a sign of a mistake, while a variable may only not be set yet.
    scope.variables = variablesOf(values, scope.parameters, scope.count <= 2);
    if (!frame.returnValue) {
      for (const each of this.scopes.values()) each.hasCrashed = each === scope;
      return;
    }
    const result = this.debugger.valueOf(frame.returnValue);
    const args = scope.variables.filter(([name]) => scope.parameters.includes(name));
    scope.calls.push({ args, result: isData(result) ? written(result) : undefined });
  }

  private scopeOf({ functionName: name, functionLocation: start, location }: Debugger.CallFrame): Watched {
    const key = JSON.stringify(start);
    if (!this.scopes.has(key)) {
      const head = this.scripts.get(location.scriptId)![start?.lineNumber ?? 0]!.slice(start?.columnNumber);
      const parameters = head.split(/\)|=>/, 1)[0]!.match(/[\w$]+/g) ?? [];
      this.scopes.set(key, { name, count: 0, calls: [], variables: [], parameters });
    }
    return this.scopes.get(key)!;
  }

  private report(status: number): void {
    if (this.scripts.size === 0) return;
    const top: Scope = { name: '', count: 1, calls: [], variables: variablesOf(this.topLevel) };
    const functions = [...this.scopes.values()]
      .map((scope) => ({ ...scope, hasCrashed: scope.hasCrashed && status !== 0 }))
      // A callback that runs once and has many variables is the whole program. Any other is only a loop's body.
      .filter(
        ({ name, count, variables, hasCrashed }) =>
          name !== '' || hasCrashed || (count === 1 && variables.length > 3),
      )
      .map((scope) => ({ ...scope, name: scope.name || 'a callback' }));
    writeSync(2, `\n${TRACE_MARK}${JSON.stringify([top, ...functions])}\n`);
  }
}

function variablesOf(
  values: ReadonlyMap<string, unknown>,
  parameters: readonly string[] = [],
  mayCrop = true,
): Variable[] {
  return [...values]
    .filter(
      ([name, value]) =>
        !GIVEN.test(name) && (isData(value) || (value === undefined && parameters.includes(name))),
    )
    .map(([name, value]) => [name, written(value, { mayCrop })]);
}

const folder = process.env[TRACED_FOLDER];
if (folder && isMainThread) new Tracer(realpathSync(folder)).start();
