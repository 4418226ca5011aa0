import { inject, injectable } from '@adventkit/core';
import type { Puzzle } from '@adventkit/core/host';
import { Terminal } from '../../services/terminal.js';
import { VariantComparisons, type ComparisonOptions } from './comparison.js';
import { disagreementsOf } from './differences.js';
import { insightInto } from './insight.js';
import { comparisonJson } from './json.js';
import { Keeping } from './keeping.js';
import { ProgramComparisons, type NamedProgram } from './program-comparison.js';
import { comparisonText, conclusionText, findingsText } from './report.js';
import { answerOf, type Run } from './run.js';
import { Search, type SearchOptions } from './search.js';
import { shownRuns, shownWitness } from './secrecy.js';
import { vetted } from './vetting.js';

export interface CompareRequest extends SearchOptions, ComparisonOptions {
  /** A program to hold to the reference, in place of the day's variants. */
  readonly program?: NamedProgram;
  readonly save?: boolean;
  readonly reveal?: boolean;
  readonly json?: boolean;
}

/** `aoc compare` on one day. */
@injectable()
export class Compare {
  constructor(
    @inject(VariantComparisons) private readonly variants: VariantComparisons,
    @inject(ProgramComparisons) private readonly programs: ProgramComparisons,
    @inject(Search) private readonly search: Search,
    @inject(Keeping) private readonly keeping: Keeping,
    @inject(Terminal) private readonly terminal: Terminal,
  ) {}

  /** It says whether no solution was shown to be wrong, and none failed. */
  async run(puzzle: Puzzle, request: CompareRequest): Promise<boolean> {
    const { terminal, keeping } = this;
    const { program, json, reveal } = request;
    const first = await (program
      ? this.programs.of(puzzle, program, request)
      : this.variants.of(puzzle, request));
    const comparison = await vetted(first, request);
    const { runs, broken } = comparison;
    const disagreements = disagreementsOf(runs, comparison.reference);
    const compared = comparedParts(runs);
    const shown = shownRuns(comparison, reveal);
    if (!json)
      terminal.print(
        `${comparisonText(shown, comparison)}\n${conclusionText(comparison, disagreements, compared, request)}`,
      );
    for (const message of broken) terminal.note(message);

    const found = await this.search.run(comparison, disagreements, request);
    const witness = found.witness && shownWitness(found.witness, comparison, reveal);
    const insight =
      found.witness &&
      (await insightInto(found.witness, comparison, comparison.isSecret && !reveal, request));
    const findings = { ...found, ...insight, witness, file: witness?.method && keeping.write(witness) };
    const agreeOnWhole = disagreements.length + broken.length === 0 && compared.length > 0;
    if (json) terminal.json(comparisonJson(agreeOnWhole && !witness, shown, findings, comparison));
    else for (const text of findingsText(findings, comparison)) terminal.print(text);
    if (witness?.method && !program) await keeping.offerAsExample(witness, request);

    const isAccused = witness !== undefined && found.rightAtRealSize === undefined;
    return agreeOnWhole && !isAccused && !runs.some(({ results }) => results.some(({ error }) => error));
  }
}

/** The parts to which there are two answers. */
export function comparedParts(runs: readonly Run[]): number[] {
  return [1, 2].filter((part) => runs.filter((run) => answerOf(run, part) !== undefined).length > 1);
}
