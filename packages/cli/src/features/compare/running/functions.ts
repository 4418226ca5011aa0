// The functions of a day that is only a module: how they are listed, and what their names say.
import { basename, extname, join } from 'node:path';
import type { Part } from '@adventkit/core/host';
import { shellWord } from '../../../base/shell-word.js';
import { TOOL_ROOT } from '../../../base/tool.js';
import { callWord, type Call } from '../../../child/call/protocol.js';
import { hasRelativeImports, PYTHON, type Code } from '../../../services/programs/languages.js';
import { numbersPassedTo } from './further-numbers.js';

export interface DayFunction {
  readonly name: string;
  readonly needsInput: boolean;
  readonly takesInput: boolean;
  /** It has a further parameter, which picks the part. */
  readonly takesPart: boolean;
  /** If it needs numbers after the input, the lists of them with which its owner calls it. */
  readonly numberLists?: readonly (readonly number[])[];
}

const BEFORE_PART =
  /part|pt|star|task|puzzle|problem|question|solve|solution|answer|(?<![a-z])p|day_?\d\d?(?=[_a-z])/;
const ofPart = (spellings: string, ordinal: string): RegExp =>
  new RegExp(`(${BEFORE_PART.source})_?(${spellings})$|^${ordinal}(_?(part|star))?$`, 'i');
const OF_PART = { 1: ofPart('0?1|one|a', 'first'), 2: ofPart('0?2|two|b', 'second') };
const OF_WHOLE_DAY = /^(main|(run|solve)(_?both)?|solver|solution|default|day_?\d+)$/i;
const PARSER =
  /^(parse|prepare|process|load|read|clean|format|get)_?(puzzle_?)?(input|data|file|lines)?_?(data|file)?$/i;
const TEST = /test|example|sample/i;

/** The commands that may load the module, the likeliest first. Other languages than these have none. */
export function callersOf(code: Code): string[] {
  const { file } = code;
  const caller = (name: string): string => shellWord(join(TOOL_ROOT, 'dist', 'call', name));
  if (extname(file) === '.py') {
    const module = hasRelativeImports(code)
      ? '{project} {main}'
      : `{dir} ${shellWord(basename(file, '.py'))}`;
    return [`${PYTHON} ${caller('python.py')} ${module}`];
  }
  if (extname(file) === '.rb') return [`ruby ${caller('ruby.rb')} {file}`];
  // Node starts much sooner, but code that is written for a bundler or for jest may leave out what it insists on.
  const runtimes = /\.[cm]?[jt]s$/.test(file) ? ['node --no-warnings', 'tsx'] : [];
  return runtimes.map((runtime) => `${runtime} ${caller('node.mjs')} {file}`);
}

/** The same caller with the switches under which the module has run: Python's -O, or Ruby's -I. */
export function withSwitchesOf(command: string, caller: string): string {
  const [, switches = ''] = /^\w+((?: -[OI]\S*)*)/.exec(command) ?? [];
  return caller.replace(/^\w+/, (tool) => tool + switches);
}

export function commandFor(caller: string, calls: readonly Call[]): string {
  const input = calls.some(({ form }) => form) ? '{}' : '-';
  return [caller, input, ...calls.map((call) => shellWord(callWord(call)))].join(' ');
}

/**
 * The functions in a caller's listing that can do with one argument or none, and those of a part whose further numbers are known.
 *
 * @param callingText Code that may call them.
 */
export function functionsIn(listing: string, callingText = ''): DayFunction[] {
  const functions = Array.from(
    listing.matchAll(/^([\w$.()]+) ([0-3]) ([01])( part)?\r?$/gm),
    ([, name, needs, takes, part]) => ({
      name: name!,
      needsInput: needs !== '0',
      takesInput: takes === '1',
      takesPart: part !== undefined,
      numberLists:
        Number(needs) > 1 ? numbersPassedTo(bare(name!), Number(needs) - 1, callingText) : undefined,
    }),
  );
  // In `part2(numbers, part1)`, the second argument is the other part's answer.
  return functions
    .filter(hasArguments)
    .filter(
      (each) => !TEST.test(each.name) && !(each.takesPart && isNamedAfter(2, each)) && !isHelpingMethod(each),
    );
}

function hasArguments(each: DayFunction): boolean {
  const isNamed = isNamedAfter(1, each) || isNamedAfter(2, each);
  return !each.numberLists || (isNamed && each.numberLists.length > 0);
}

/** Most classes are grids and the like, so a method counts only if its name speaks for it. */
function isHelpingMethod(each: DayFunction): boolean {
  const isNamed = isNamedAfter(1, each) || isNamedAfter(2, each) || isForWholeDay(each) || isParser(each);
  return each.name.includes('.') && !isNamed;
}

/** A method's name without its class. */
function bare(name: string): string {
  return name.slice(name.indexOf('.') + 1);
}

/** A call as it would stand in a source. */
export function callText(name: string, argument: string): string {
  return name.includes('(_)') ? `${name.replace('(_)', `(${argument})`)}()` : `${name}(${argument})`;
}

export function isNamedAfter(part: Part, { name }: DayFunction): boolean {
  return OF_PART[part].test(bare(name));
}

export function isForWholeDay({ name }: Pick<DayFunction, 'name'>): boolean {
  return OF_WHOLE_DAY.test(bare(name));
}

export function isParser({ name, takesInput }: DayFunction): boolean {
  return takesInput && PARSER.test(bare(name));
}
