import { inject, injectable } from '@adventkit/core';
import { Fault, labelOf, partsOf, type Part, type Plugin, type PluginKey } from '@adventkit/core/host';
import { Catalogue } from '../../services/catalogue.js';
import type { Control } from '../../services/control.js';
import { Terminal } from '../../services/terminal.js';
import { damageIn } from '../../solving/damage.js';
import { Inputs, loadOrFail } from '../../solving/inputs.js';
import { resultOf, type Result } from '../../solving/result.js';
import type { NamedSource, Runnable } from '../../solving/runnable.js';
import { Runnables } from '../../solving/runnables.js';
import { selectOne } from '../../solving/selection.js';
import { shippedOf } from '../../solving/variants.js';
import { diagnose } from '../../solving/why/causes.js';
import { verdictOn } from '../../solving/why/verdict.js';
import { describeProblem } from '../../views/day-report.js';
import { likeliest, type Finding } from './findings.js';
import { whyJson, whyText } from './report.js';

export interface WhyOptions extends Control {
  readonly file?: string;
  readonly part?: Part;
  readonly reveal?: boolean;
  readonly json?: boolean;
}

/** `aoc why`. */
@injectable()
export class Why {
  constructor(
    @inject(Catalogue) private readonly catalogue: Catalogue,
    @inject(Runnables) private readonly runnables: Runnables,
    @inject(Inputs) private readonly inputs: Inputs,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It says whether the answer is right. */
  async run(key: PluginKey, given: string, options: WhyOptions): Promise<boolean> {
    const day = this.runnables.of(this.judgeOf(key));
    const input = await loadOrFail(this.inputs.of(key, { file: options.file }));
    const results = await solve(day, input, options);
    const asked = results.filter(({ part }) => part === (options.part ?? part));
    const solved = asked.filter(({ answer }) => answer !== undefined);
    const unsolved = asked.filter(({ answer }) => answer === undefined).map(whyUnsolved);
    if (solved.length === 0) throw new Fault(unsolved[0] ?? `${labelOf(key)} has no part ${options.part}`);

    const isRight = solved.some(({ answer }) => answer === given);
    const findings: Finding[] = [];
    for (const { part, answer } of solved.filter((result) => !isRight || result.answer === given)) {
      const otherRight = results.find((other) => other.part !== part)?.answer;
      const wrong = { input, part: part!, given, right: answer!, otherRight };
      findings.push({
        ...wrong,
        verdict: verdictOn(given, answer!),
        ...(await diagnose(day, wrong, options)),
      });
    }

    for (const warning of new Set(solved.flatMap(({ warnings = [] }) => warnings)))
      this.terminal.warn(warning);
    for (const reason of isRight ? [] : unsolved)
      this.terminal.warn(`one part could not be tried: ${reason}`);
    const shown = likeliest(findings);
    if (options.json) this.terminal.json(whyJson(shown, options));
    else this.terminal.print(whyText(day.plugin, shown, options));
    return isRight;
  }

  /** An answer is never called right on the word of the user's own code, unless they name it. */
  private judgeOf(key: PluginKey): Plugin {
    const registry = this.catalogue.of(key);
    const plugin = key.variant ? selectOne(registry, key) : shippedOf(registry.variantsOf(key));
    if (plugin) return plugin;
    throw new Fault(
      `${labelOf(key)} does not ship with adventkit, so its answer is not known. Give --variant default to judge by your own solution`,
    );
  }
}

/** Both parts, since one mistake is to give the other's answer. */
async function solve(day: Runnable, input: NamedSource, control: Control): Promise<Result[]> {
  const outcomes = await day.run({ input, parts: partsOf(day.plugin), extras: { isQuiet: true } }, control);
  const damage = damageIn(input.source);
  return outcomes.flatMap((outcome) => resultOf(outcome, input.name, input.source, undefined, damage) ?? []);
}

function whyUnsolved({ part, error, note }: Result): string {
  return error ? describeProblem(error) : `part ${part} is ${note}`;
}
