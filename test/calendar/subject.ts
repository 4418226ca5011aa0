import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import * as core from '@adventkit/core';
import {
  partsOf,
  readExamples,
  runParts,
  sourceOf,
  textOf,
  type Outcome,
  type Part,
  type Plugin,
} from '@adventkit/core/host';

/** This code runs from test/calendar/dist. */
export const ROOT = resolve(import.meta.dirname, '..', '..', '..');

/** The "checks" field of a day's package.json: where the day differs from the rule, each with its reason. */
interface Exceptions {
  noGenerator?: string;
  fixedSize?: string;
  peerFaults?: { part: Part; belowScale?: number; reason: string }[];
}

export interface Case {
  /** How to see it again. */
  name: string;
  text: string;
  parts: Part[];
  params?: Record<string, unknown>;
}

/** A shipped day, loaded from its build. */
export class Subject {
  readonly exceptions: Exceptions;
  private readonly exports: {
    default: core.SolutionClass;
    generate?: (random: core.Random, scale: number) => string;
    allowsCut?: false | ((text: string) => boolean);
  };

  constructor(
    readonly plugin: Plugin,
    readonly announce: (trying: string) => void,
  ) {
    this.exceptions = JSON.parse(readFileSync(join(plugin.folder, 'package.json'), 'utf8')).checks ?? {};
    this.exports = loadBundle(join(plugin.folder, 'dist', 'index.cjs')) as Subject['exports'];
  }

  get generate() {
    return this.exports.generate;
  }

  /** Whether its rule for cut inputs, if it has one, would refuse this text. */
  refuses(text: string) {
    const { allowsCut } = this.exports;
    return !!allowsCut && !allowsCut(text);
  }

  get hasGenerator() {
    return this.exports.generate !== undefined;
  }

  generated(seed: number, scale: number): Case {
    const name = `generate --seed ${seed} --scale ${scale}`;
    this.announce(name);
    return { name, text: this.exports.generate!(new core.Random(seed), scale), parts: partsOf(this.plugin) };
  }

  run({ name, text, parts, params }: Case): Promise<Outcome[]> {
    this.announce(name);
    return runParts(this.exports.default, { source: sourceOf(text), parts, overrides: { values: params } });
  }
}

export function loadBundle(filename: string): object {
  const module = { exports: {} };
  const require = (id: string) => (id === '@adventkit/core' ? core : createRequire(filename)(id));
  const body = compileFunction(readFileSync(filename, 'utf8'), ['module', 'exports', 'require'], {
    filename,
  });
  body(module, module.exports, require);
  return module.exports;
}

export function examplesOf({ folder }: Plugin): Case[] {
  return readExamples(folder).map(({ number, params, expected, load }) => ({
    name: `example ${number}`,
    text: textOf(load()),
    parts: [...expected.keys()],
    params,
  }));
}

export function describe(outcome: Outcome | undefined): string {
  if (outcome?.kind === 'answered') return outcome.answer;
  if (outcome?.kind !== 'failed') return 'no answer';
  const { error } = outcome;
  if (error instanceof core.InputError) return `the error "${error.line}:${error.column} ${error.message}"`;
  return String((error as Error).stack)
    .split('\n')
    .slice(0, 3)
    .join('\n');
}

export function isLocatedError(outcome: Outcome): boolean {
  return (
    outcome.kind === 'failed' &&
    outcome.error instanceof core.InputError &&
    outcome.error.column !== undefined
  );
}
