// Some runners download inputs and submit answers, so code that might is not run unless its owner names it.
import { reachedFrom } from './imports.js';
import type { Program } from './program-days.js';
import { sourceText } from './source-text.js';

const REACHES_OUT =
  /submit|session|cookie|download|fetch|requests|urllib|axios|socket|curl|wget|aocd|aocrunner|subprocess|child_process|popen|shelljs|execa|os\/exec|getRuntime\(\)\.exec|\b(system\b|(spawn|exec)(?=sync|file|[lv])|spawn\b|(?<!\.)exec\b)\w*\(|\bhttps?\b(?!:)|adventofcode\.com\S*(input|answer|[{$%])/i;

/** A word for the network or for starting another program, and the source that has it. */
export interface NetworkSign {
  readonly file: string;
  readonly word: string;
}

/** The first such word in this file, in the day, or in code that they import. */
export function signOfNetwork(program: Program, file: string): NetworkSign | undefined {
  for (const path of reachedFrom([file, program.file!], program)) {
    const [word] = REACHES_OUT.exec(sourceText(path)) ?? [];
    if (word) return { file: path, word: word.replace(/\($/, '') };
  }
  return undefined;
}
