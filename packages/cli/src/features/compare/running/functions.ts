// The functions of a day that is only a module: how they are listed, and what their names say.
import type { Part } from '@adventkit/core/host';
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
  /part|pt|star|task|puzzle|problem|question|exercise|challenge|run|job|solve|solution|answer|(?<![a-z])p|day_?\d\d?(?=[_a-z])/;
const ofPart = (spellings: string, ordinal: string): RegExp =>
  new RegExp(`(${BEFORE_PART.source})_?(${spellings})$|^${ordinal}(_?(part|star))?$`, 'i');
const OF_PART = { 1: ofPart('0?1|one|a', 'first'), 2: ofPart('0?2|two|b', 'second') };
const OF_WHOLE_DAY = /^(main|(run|solve)(_?both)?|solver|solution|default|day_?\d+)$/i;
const PARSER =
  /^(parse|prepare|process|load|read|clean|format|get)_?(puzzle_?)?(input|data|file|lines)?_?(data|file)?$/i;
const TEST = /test|example|sample/i;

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

/** Whether a function is named as one that opens the input and returns its data. */
export function isLoader({ name }: DayFunction): boolean {
  return PARSER.test(bare(name)) || /^(data|input|lines)$/i.test(bare(name));
}
