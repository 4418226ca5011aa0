import { DEFAULT, type Part, type Plugin } from '@adventkit/core/host';
import { shellWord } from '../../base/shell-word.js';
import type { Build } from '../../services/build/builder.js';
import type { Control } from '../../services/solver/solver-process.js';
import type { DayRunner } from '../../solving/day-runner.js';
import type { Result } from '../../solving/result.js';
import type { NamedSource } from '../../solving/variants.js';
import type { Contender } from './contender.js';

export class PluginContender implements Contender {
  readonly answersForFailure = true;

  constructor(
    private readonly runner: DayRunner,
    readonly plugin: Plugin,
    private readonly build: Build,
    private readonly params: Readonly<Record<string, string>> = {},
    readonly name: string = plugin.variant ?? DEFAULT,
  ) {}

  run({ name, source }: NamedSource, parts: readonly Part[], control: Control): Promise<Result[]> {
    const input = { name, load: () => Promise.resolve(source) };
    const part = parts.length === 1 ? parts[0] : undefined;
    return this.runner.runInput(this.plugin, input, {
      ...control,
      part,
      params: this.params,
      build: Promise.resolve(this.build),
    });
  }

  commandFor(file: string): string {
    const { year, day, variant } = this.plugin;
    const params = Object.entries(this.params).flatMap(([name, value]) => ['--param', `${name}=${value}`]);
    return [
      'aoc',
      'run',
      `${year}`,
      `${day}`,
      ...(variant ? ['--variant', variant] : []),
      ...params,
      '--input',
      file,
    ]
      .map(shellWord)
      .join(' ');
  }
}
