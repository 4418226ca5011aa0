// The functions of a day that is only a module: how they are listed, and what their names say.
import type { Part } from '@adventkit/core/host';
import { numbersPassedTo } from './further-numbers.js';

export interface DayFunction {
  readonly name: string;
  readonly needsInput: boolean;
  readonly takesInput: boolean;
  /** It has a further parameter, which picks the part. */
  readonly takesPart: boolean;
  /** It needs several arguments, which only a parser that returns several values can give it. */
  readonly isSpread?: boolean;
  /** If it needs numbers after the input, the lists of them with which its owner calls it. */
  readonly numberLists?: readonly (readonly number[])[];
}

const BEFORE_PART =
  /part|pt|star|task|puzzle|problem|question|exercise|challenge|run|job|solve|solution|answer|(?<![a-z])p|day_?\d\d?(?=[_a-z])/;
const ofPart = (spellings: string, ordinal: string): RegExp =>
  new RegExp(
    `(${BEFORE_PART.source})_?(${spellings})(_?(solution|answer|result))?$|^${ordinal}(_?(part|star))?$`,
    'i',
  );
const OF_PART = { 1: ofPart('0?1|one|a', 'first'), 2: ofPart('0?2|two|b', 'second') };
const OF_WHOLE_DAY =
  /^(main|(run|solve)(_?both)?|solve_?(0?[3-9]|[12]\d)|solver|solution|get_?(result|answer)|default|day_?\d+)$/i;
const PARSER =
  /^(parser?|prep(are)?|(pre_?)?process(ing)?|load|read|clean|format|get|(input_?)?generator)_?(puzzle_?)?(input|data|file|lines)?_?(data|file)?$/i;
const TEST = /test|example|sample/i;

/**
 * The functions in a caller's listing that can do with one argument or none, and those of a part whose further arguments can be had.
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
    .flatMap((each) =>
      withArguments(
        each,
        functions.some((other) => isParser(other) && !other.numberLists),
      ),
    )
    .filter(
      (each) => !TEST.test(each.name) && !(each.takesPart && isNamedAfter(2, each)) && !isHelpingMethod(each),
    );
}

/** The function, if there is a way to give it all that it needs. */
function withArguments(each: DayFunction, hasParser: boolean): DayFunction[] {
  const isNamed = isNamedAfter(1, each) || isNamedAfter(2, each);
  if (!each.numberLists || (isNamed && each.numberLists.length > 0)) return [each];
  const isSpread = hasParser && (isNamed || isForWholeDay(each));
  return isSpread ? [{ ...each, numberLists: undefined, isSpread }] : [];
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
  // In `Part1.solve`, the class has the part's name. In `Puzzle1.solve`, it may have the day's.
  const [owner] = (isForWholeDay({ name }) && /^part\w+/i.exec(name)) || [];
  return OF_PART[part].test(owner ?? bare(name));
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
