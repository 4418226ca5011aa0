import { inject, injectable } from '@adventkit/core';
import {
  Fault,
  labelOf,
  textOf,
  type Overrides,
  type Part,
  type Plugin,
  type PluginKey,
  type Step,
} from '@adventkit/core/host';
import { displayPath } from '../../base/display-path.js';
import { bold, dim, oneLine, red } from '../../base/text/style.js';
import { indent } from '../../base/text/table.js';
import { Catalogue } from '../../services/catalogue.js';
import type { Control } from '../../services/control.js';
import { examplesOf } from '../../services/examples-file.js';
import { Terminal } from '../../services/terminal.js';
import { damageIn } from '../../solving/damage.js';
import { wantedParts } from '../../solving/day-runner.js';
import { chooseExamples } from '../../solving/example-choice.js';
import { explain } from '../../solving/explanation.js';
import { Inputs, loadOrFail } from '../../solving/inputs.js';
import { isFailure, resultOf, type Result } from '../../solving/result.js';
import type { NamedSource, Runnable } from '../../solving/runnable.js';
import { Runnables } from '../../solving/runnables.js';
import { selectOne } from '../../solving/selection.js';
import { shippedOf } from '../../solving/variants.js';
import { inputText } from '../../views/causes.js';
import { describeProblem, exact, heading, warningText } from '../../views/day-report.js';
import { stepStrings, workingText } from '../../views/working.js';

export interface ExplainOptions extends Control {
  readonly file?: string;
  readonly example?: number;
  readonly part?: Part;
  readonly params?: Overrides['texts'];
  readonly json?: boolean;
}

interface Case {
  readonly label: Pick<Result, 'input' | 'example'>;
  readonly input: NamedSource;
  readonly parts: readonly Part[];
  readonly values?: Overrides['values'];
}

type Explained = Result & { readonly steps: readonly Step[] };

/** `aoc explain`. */
@injectable()
export class Explain {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Runnables) private readonly runnables: Runnables,
    @inject(Inputs) private readonly inputs: Inputs,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It uses the named variant, else the shipped day, else the user's own. */
  async run(key: PluginKey, options: ExplainOptions): Promise<boolean> {
    const registry = this.catalogue.of(key);
    const plugin =
      (key.variant ? undefined : shippedOf(registry.variantsOf(key))) ?? selectOne(registry, key);
    const day = this.runnables.of(plugin);
    if (!(await day.prepareWorking?.())) throw noWorking(plugin);

    const print = (text: string): unknown => options.json || this.terminal.print(text);
    const cases = await this.casesOf(plugin, options);
    const results: Explained[] = [];
    print(heading({ ...plugin, variant: key.variant }));
    for (const task of cases) {
      if (task.label.example) print(`\n${exampleText(task)}`);
      for (const part of task.parts) {
        const result = await explainPart(day, task, part, options);
        if (!result) continue;
        results.push(result);
        print(`\n${indent(partText(result))}`);
      }
    }
    if (options.json)
      this.terminal.json({
        results: results.map((result) => ({ ...result, steps: stepStrings(result.steps) })),
      });
    return !results.some(isFailure) && results.some(({ answer }) => answer !== undefined);
  }

  private async casesOf(plugin: Plugin, { file, example: number, part }: ExplainOptions): Promise<Case[]> {
    const parts = wantedParts(plugin, part);
    if (file !== undefined) {
      const input = await loadOrFail(this.inputs.of(plugin, { file }));
      return [{ label: { input: input.name }, input, parts }];
    }
    const choice = number === undefined ? 'all' : { number, isEveryPart: part !== undefined };
    const chosen = chooseExamples(examplesOf(plugin), choice, parts);
    if (chosen.length === 0)
      throw new Fault(`${labelOf(plugin)} has no example to explain. Give --input FILE`);
    return chosen.map(({ example, parts }) => {
      const label = { input: `example ${example.number}`, example: example.number };
      const name = example.path ? displayPath(example.path) : label.input;
      return { label, input: { name, source: example.load() }, parts, values: example.params };
    });
  }
}

/** The day goes first, so that bad input gets its located error, and the working has an answer to be held to. */
async function explainPart(
  day: Runnable,
  task: Case,
  part: Part,
  options: ExplainOptions,
): Promise<Explained | undefined> {
  const { label, input, values } = task;
  const overrides = { values, texts: options.params };
  const [outcome] = await day.run({ input, parts: [part], overrides, extras: { isQuiet: true } }, options);
  const damage = label.example ? [] : damageIn(input.source);
  const solved = resultOf(outcome!, input.name, input.source, undefined, damage);
  if (!solved) return undefined;
  const { status, answer, picture, warnings, error, note } = solved;
  if (answer === undefined) return { ...label, part, status, error, note, steps: [] };

  const explanation = await explain(day, { input, part, overrides, right: answer }, options);
  if (explanation.kind === 'agrees')
    return { ...label, part, status, answer, picture, warnings, steps: explanation.steps };
  if (explanation.kind === 'absent' && !options.part)
    return { ...label, part, status: 'skipped', note: explanation.message, steps: [] };
  const { year, day: number } = day.plugin;
  const advice =
    explanation.kind === 'too-large'
      ? `. \`aoc generate ${year} ${number} --scale 0.01\` prints a small one`
      : '';
  return { ...label, part, status: 'error', error: { message: explanation.message + advice }, steps: [] };
}

function noWorking(plugin: Plugin): Fault {
  const advice = plugin.shipped
    ? ''
    : '. docs/explain.md shows how to write one, as src/explain.ts in a plugin';
  return new Fault(`${labelOf({ year: plugin.year, day: plugin.day })} has no working${advice}`);
}

function exampleText({ label, input, values = {} }: Case): string {
  const params = Object.entries(values).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
  const title = [
    bold(label.input!),
    params.length > 0 ? dim(oneLine(`with ${params.join(', ')}`)) : [],
  ].flat();
  return `${title.join(' ')}\n${indent(inputText(textOf(input.source)))}`;
}

function partText({ part, steps, answer, picture, warnings = [], error, note }: Explained): string {
  if (error) return `part ${part}: ${red('✗')} ${describeProblem(error)}`;
  if (answer === undefined) return dim(`part ${part}: ${note}`);
  const last = bold(`part ${part}: ${answer.includes('\n') ? 'the picture above' : exact(answer)}`);
  return [workingText(steps), picture, last, ...warnings.map(warningText)].filter(Boolean).join('\n');
}
