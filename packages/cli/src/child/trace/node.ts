// Reports the calls and variables of a user's JavaScript or TypeScript program. Node loads it with `--require`, and it
// has the debugger stop wherever one of the user's functions returns.
import { realpathSync, writeSync } from 'node:fs';
import type { Debugger } from 'node:inspector';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isMainThread, Worker } from 'node:worker_threads';
import { OwnDebugger } from './debugger.js';
import {
  MOST_CALLS_TRACED,
  TRACE_MARK,
  TRACED_FOLDER,
  TRACED_SECONDS,
  type Call,
  type Scope,
  type Variable,
} from './protocol.js';
import { isData, written } from './written.js';

/** What Node and compilers add to a module. */
const GIVEN = /^(exports|require|module|_\w*|import_\w+)$/;
const MOST_FRAMES = 50;

/** A loop that never yields can be interrupted only from another thread. */
const INTERRUPTER = `
  const session = new (require('node:inspector').Session)();
  setTimeout(() => {
    session.connectToMainThread();
    session.post('Debugger.enable');
    session.post('Debugger.pause');
  }, require('node:worker_threads').workerData);
  setInterval(() => {}, 1000);`;

interface Watched extends Scope {
  count: number;
  variables: Variable[];
  hasCrashed?: boolean;
  stoppedAt?: number;
  readonly calls: Call[];
  readonly parameters: readonly string[];
}

class Tracer {
  private readonly debugger = new OwnDebugger();
  /** The lines of each of the user's scripts. */
  private readonly scripts = new Map<string, string[]>();
  private readonly scopes = new Map<string, Watched>();
  private readonly topLevel = new Map<string, unknown>();
  private topStoppedAt?: number;

  /** @param stopAfterMs Infinite for a program that ends by itself. */
  constructor(
    private readonly folder: string,
    private readonly stopAfterMs: number,
  ) {}

  start(): void {
    this.debugger.session.on('Debugger.scriptParsed', ({ params }) => this.watch(params));
    this.debugger.session.on('Debugger.paused', ({ params }) => this.record(params));
    if (this.stopAfterMs < Infinity)
      new Worker(INTERRUPTER, { eval: true, workerData: this.stopAfterMs }).unref();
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

  /** It has paused at a return, at an exception, or because its time is up. */
  private record({ callFrames, hitBreakpoints = [] }: Debugger.PausedEventDataType): void {
    const frames = callFrames.filter(({ location }) => this.scripts.has(location.scriptId));
    const [frame] = frames;
    if (!frame) return;
    if (performance.now() > this.stopAfterMs) return this.stop(frames);
    const scope = this.scopeOf(frame);
    if (frame.returnValue && ++scope.count > MOST_CALLS_TRACED) {
      for (const breakpointId of hitBreakpoints)
        this.debugger.ask('Debugger.removeBreakpoint', { breakpointId });
      return;
    }

    this.noteVariables(frame, scope);
    if (isTopLevel(frame)) return;
    if (!frame.returnValue) {
      for (const each of this.scopes.values()) each.hasCrashed = each === scope;
      return;
    }
    const result = this.debugger.valueOf(frame.returnValue);
    const args = scope.variables.filter(([name]) => scope.parameters.includes(name));
    scope.calls.push({ args, result: isData(result) ? written(result) : undefined });
  }

  private stop(frames: readonly Debugger.CallFrame[]): void {
    // Callers are reported first. Of a function that calls itself, the innermost call is kept.
    for (const frame of frames.slice(0, MOST_FRAMES).reverse()) {
      const [scope, { scriptId, lineNumber }] = [this.scopeOf(frame), frame.location];
      const key = JSON.stringify(frame.functionLocation);
      this.scopes.delete(key);
      this.scopes.set(key, scope);
      // The lines of compiled code are not those of its source.
      const isCompiled = /^\/\/# sourceMappingURL/m.test(this.scripts.get(scriptId)!.join('\n'));
      scope.stoppedAt = isCompiled ? 0 : lineNumber + 1;
      if (isTopLevel(frame)) this.topStoppedAt = scope.stoppedAt;
      this.noteVariables(frame, scope);
    }
    this.report(0);
    process.kill(process.pid, 'SIGKILL');
  }

  private noteVariables(frame: Debugger.CallFrame, scope: Watched): void {
    // The chain leads from the innermost block, through the function, to the top level.
    const chain = frame.scopeChain.filter(({ type }) => type !== 'global');
    const own = chain.slice(0, chain.findIndex(({ type }) => type === 'local' || type === 'module') + 1);
    const values = new Map(own.reverse().flatMap((each) => this.debugger.variablesIn(each)));
    const isTop = isTopLevel(frame);
    const outer = chain.slice(own.length).flatMap((each) => this.debugger.variablesIn(each));
    for (const [name, value] of isTop ? values : outer) this.topLevel.set(name, value);
    // A parameter that is undefined is a sign of a mistake, while a variable may only not be set yet.
    if (!isTop) scope.variables = variablesOf(values, scope.parameters, scope.count <= 2);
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
    const top: Scope = {
      name: '',
      count: 1,
      calls: [],
      variables: variablesOf(this.topLevel),
      stoppedAt: this.topStoppedAt,
    };
    const functions = [...this.scopes.values()]
      .map((scope) => ({ ...scope, hasCrashed: scope.hasCrashed && status !== 0 }))
      // A callback that runs once and has many variables is the whole program. Any other is only a loop's body.
      .filter(
        ({ name, count, variables, hasCrashed, stoppedAt }) =>
          name !== '' || hasCrashed || stoppedAt !== undefined || (count === 1 && variables.length > 3),
      )
      .map((scope) => ({ ...scope, name: scope.name || 'a callback' }));
    writeSync(2, `\n${TRACE_MARK}${JSON.stringify([top, ...functions])}\n`);
  }
}

function isTopLevel({ functionLocation: start }: Debugger.CallFrame): boolean {
  return !start?.lineNumber && !start?.columnNumber;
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
if (folder && isMainThread)
  new Tracer(realpathSync(folder), 1000 * Number(process.env[TRACED_SECONDS] || Infinity)).start();
