// Finds what could be an answer in one line of a program's output.

/**
 * What kind of thing a part's answer is. For a day that does not ship, it may be anything. No right answer has a fraction,
 * so `fractional` is only for a program that has been seen to give one.
 */
export type Shape = 'integer' | 'fractional' | 'numbers' | 'letters' | 'capitals' | 'word' | 'any';

export interface Value {
  readonly answer: string;
  /** Where it stands in its line. */
  readonly start: number;
  readonly end: number;
}

const UNIT = String.raw`(?:[nµμum]?s|(?:nano|micro|milli)?sec(?:ond)?s?|millis|mins?|minutes)`;
const DURATION = String.raw`\d[\d.,]*(?:e-?\d+)?`;

/** What the program expects, as in `525 (expected 536)`, unless it says that it has got that. */
const EXPECTED =
  /\b(?=expect|should|want)(?<!\b(?:got|found) the )(?<=\w.*)(?:expect(?:ed|ing|s)?|should be|wanted|want)\b.*?(?=[)\]]|\b(?:got|but|actual\w*|found|received)\b|$)/gi;

/** What a template prints for a part that is not written yet. */
export const NOT_WRITTEN =
  /\b(?:todo|tbd|wip|not (?:yet )?(?:done|implemented|solved|written)(?: yet)?|un(?:implemented|solved))\b/i;

/** Other numbers and words that are never the answer. Each is blanked out, so that the rest keeps its place. */
const ASIDES = [
  // What Ruby's minitest and Python's unittest report, after a day that has its tests in its own file.
  /^(Run options: --seed|Finished in .* runs\/s|\d+ runs, \d+ assertions|Ran \d+ tests? in).*/g,
  // The time that it took, as in `3 ms`, `took 0.5` or `0:00:01.5`, and not as in `took 35 steps`.
  new RegExp(
    String.raw`\b(?:took|(?:run|exec\w*|cpu|wall)[ _]?time|elapsed(?: time)?|duration)\b(?: ?\(${UNIT}\))?[\s:=(]*${DURATION}(?: ?${UNIT}\b|(?![\d.,]* ?[a-z]))`,
    'gi',
  ),
  new RegExp(String.raw`(?<![\w.])(?:\d+m ?)?${DURATION}${UNIT}(?![a-z])`, 'g'),
  new RegExp(String.raw`(?<![\w.])${DURATION} (?:[nµμum]s|millis\w*|microsec\w*|nanosec\w*)\b`, 'gi'),
  new RegExp(
    String.raw`(?<![\w.])\d+\.\d+(?:e-?\d+)? ${UNIT}\b|(?<!\d)(?=\d+ ${UNIT}\b)(?<=(?:\d.*\bin |[([]|time\b[\s:=]*))\d+ ${UNIT}\b`,
    'gi',
  ),
  /\btime\b[\s:=(]*\d*\.\d+|(?<=\b(?:in|after) )\d+\.\d*[1-9]\d*(?:e-\d+)?(?!\w)|\b\d+:\d\d:\d\d(?:[.,]\d+)?\b|\b\d{4}[/-]\d\d[/-]\d\d\b/gi,
  // A year and a day before the part, as in `2018-09 Part 1`.
  /\b20[1-3]\d[/-]\d\d?(?= part)/gi,
  // A switch among its arguments, as in `Namespace(part2=False)`.
  /\b(?:part|pt?)_?\w+['"]?(?:=|: )(?:true|false)(?= ?[,)}])/gi,
  new RegExp(`(?<![,-])${NOT_WRITTEN.source}(?![,-]\\w)`, 'gi'),
  // The index that R puts before all that it prints.
  /^\[[12]\](?= \S)/g,
  // A key of a map, as in `'620': [1, 2]`.
  /(["'])-?\d+\1(?=:| ?=>)/g,
  // The path of its input.
  /(?<!\S)\S*[/\\][\w-]+\.txt\b/g,
  // A heading that counts steps or parts, as in `--- 1 ---`.
  /^\s*([-=*#~])\1+ ?[12] ?\1{2,}\s*$/g,
  // Which puzzle it is. With a part's number or letter, as in `Day 8.2`, that names the part.
  /\b(?:20[1-3]\d\W{1,3})?day[ _#]*\d\d?(?!\d|[._-][12]\b|[ab]\b)(?:[^\w:=]{1,3}20[1-3]\d\b)?|\b(?:advent of code|aoc|year)\W{0,3}20[1-3]\d\b/gi,
];

/** No run takes so long, and some puzzles ask for a time. */
const PUZZLE_TIME = /(?<![\d.,])[1-9]\d{2,} ?(s|sec(ond)?s?|min(ute)?s?)$/i;

/** A float that is whole, a bigint's `n`, an `s` for seconds, and marks between thousands are only spellings. */
const INTEGER =
  /(?<![\w.#]|\de[+-])(?:(?<![\w)])-)?(?:\d{1,3}(?:[,_]\d{3})+(?![\d,]\d)|\d+)(?:\.0+|[nLs])?(?!\w|\.\d|\.0*e)/g;
/** A large float is printed with an exponent. With a negative one it is a time. */
const FRACTION =
  /(?<![\w.])(?:(?<![\w)])-)?\d+(?:(?:\.\d+)?(?:e\+|(?<=\.\d+)E)\d+|\.\d*[1-9]\d*)(?!\w|\.\d)/g;
/** A claim's or a guard's, as in `#506`. A shorter one more often counts steps or parts. */
const ID = /(?<=#)\d{3,}\b|(?<=^#)\d+$/g;
const ORDINAL = /(?<![\w.])\d+(?=(?:st|nd|rd|th)\b)/g;
/** A code that is printed as the list of its characters, as in `[2 7 C A 4]` or `['a', 'b', 'c', 'd', 'e']`. */
const SPELT_OUT = /[[(] ?(["']?)[a-z\d]\1(?:(?:, ?| )\1[a-z\d]\1){4,25} ?[\])]\s*$/i;
/** A list of digits is more often data than a code, unless it follows such a word. */
const BEFORE_CODE = /\b(code|answer|result|solution|password|message)\b/i;
const NUMBERS = /-?\d+(?:(?:\s*,\s*|\s+)(?:["']?[xyz]["']?\s*[:=]\s*)?-?\d+)+/gi;
const WORD = /[\w=-]+(?:,[\w-]+)*/g;
/** What stands before a value of a printed map, as in `{valid=`, `{'sum': `, `{true=>` or `map[true:`. */
const KEY = /(?:\{|\bmap\[)(?:[^{}[\]]* )?["':]?([a-z]\w*|True|False)["']? ?(?:=>|[:=]) ?$/;
/** What languages print for a search that found nothing. */
export const NULL = /^(None|null|nil|<nil>|undefined|NaN|-?inf|-?Infinity)$/;

/** The kind of these right answers. */
export function shapeOf(answers: readonly string[]): Shape {
  if (answers.length === 0) return 'any';
  if (answers.every((answer) => /^-?\d+$/.test(answer))) return 'integer';
  if (answers.some((answer) => /^-?\d+(,-?\d+)+$/.test(answer))) return 'numbers';
  if (answers.every((answer) => !/[a-z\d]/.test(answer))) return 'letters';
  return answers.every((answer) => !/[a-z]/.test(answer)) ? 'capitals' : 'word';
}

export function isNumeric(shape: Shape): boolean {
  return shape === 'integer' || shape === 'fractional';
}

/** The numbers in a text that are not written as whole ones, such as 12.5 and 1.2e+21. */
export function fractionsIn(text: string): string[] {
  return text.match(FRACTION) ?? [];
}

/** The logarithm of how many times too large or too small an answer is. With a word, or no right answer, it is NaN. */
export function gapBetween(answer: string, right: string | undefined): number {
  return Math.abs(Math.log(Number(answer) / Number(right)));
}

export function withoutAsides(line: string): string {
  const blank = (found: string): string => ' '.repeat(found.length);
  return ASIDES.reduce(
    (text, aside) => text.replace(aside, (found) => (PUZZLE_TIME.test(found) ? found : blank(found))),
    line.replace(EXPECTED, blank),
  );
}

/** The values of a shape in a text that has no asides, the likeliest first. */
export function valuesIn(text: string, shape: Shape): Value[] {
  const code = codeIn(text, shape);
  return code ? [code, ...plainValuesIn(text.slice(0, code.start), shape)] : plainValuesIn(text, shape);
}

/** What finds each of a line's values again in another output. A map may leave a key out or change their order, so there it is the key. */
export function labelsOf(values: readonly Value[], text: string): string[] {
  const keys = values.map(({ start }) => KEY.exec(text.slice(0, start))?.[1]);
  return keys.map((key, index) =>
    key !== undefined && keys.indexOf(key) === keys.lastIndexOf(key) ? key : String(index),
  );
}

/** The numbers in a text such as `at the 35th step`. They more often count than answer, and so are a last resort. */
export function ordinalsIn(text: string): Value[] {
  return Array.from(text.matchAll(ORDINAL), ({ 0: answer, index }) => ({
    answer,
    start: index,
    end: index + answer.length,
  })).reverse();
}

function codeIn(text: string, shape: Shape): Value | undefined {
  const list = shape === 'numbers' || shape === 'any' ? null : SPELT_OUT.exec(text);
  const answer = list?.[0].replace(/\W/g, '') ?? '';
  const hasShape = plainValuesIn(answer, shape)[0]?.answer === answer;
  const isData = /^\d+$/.test(answer) && !BEFORE_CODE.test(text);
  return list && hasShape && !isData ? { answer, start: list.index, end: text.length } : undefined;
}

function plainValuesIn(text: string, shape: Shape): Value[] {
  const all = (pattern: RegExp, spell: (found: string) => string): Value[] =>
    Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
      answer: spell(found),
      start: index,
      end: index + found.length,
    })).reverse();
  const words = (): Value[] =>
    all(WORD, (found) => found.replace(/^[a-z_]{2,}\w*=(?=\w)/i, '')).filter(
      ({ answer }) => /[a-z\d]/i.test(answer) && !NULL.test(answer),
    );

  switch (shape) {
    case 'integer':
    case 'fractional': {
      const whole = all(INTEGER, (found) => found.replace(/[,_nLs]|\.0+$/g, ''));
      const fractions = shape === 'fractional' ? all(FRACTION, withoutExponent) : [];
      const numbers = [...whole, ...fractions].sort((a, b) => b.start - a.start);
      return [...afterLabelFirst(text, numbers), ...all(ID, (found) => found)];
    }
    case 'numbers':
      return all(NUMBERS, (found) => found.match(/-?\d+/g)!.join()).flatMap((run) => readingsOf(run, text));
    case 'letters':
      return words().filter(({ answer }) => !/[a-z]|^[\d,=_-]+$/.test(answer));
    case 'capitals':
      return words().filter(({ answer }) => !/[a-z]/.test(answer));
    case 'word':
      return words();
    case 'any': {
      const [list] = all(/-?\d+(?:,-?\d+)+/g, (found) => found);
      const integers = plainValuesIn(text, 'integer');
      return list && list.start !== integers.find(({ end }) => end === list.end)?.start
        ? [list]
        : integers.length > 0
          ? integers
          : words();
    }
  }
}

/** Go prints the float 3266122 as `3.266122e+06`. */
function withoutExponent(float: string): string {
  return Number.isSafeInteger(Number(float)) && /e/i.test(float) ? String(Number(float)) : float;
}

/** `print(x, y, tick)` sets a point beside another number, so a short run with no commas may be the answer and one more. */
function readingsOf(run: Value, text: string): Value[] {
  const numbers = run.answer.split(',');
  if (numbers.length < 3 || numbers.length > 4 || text.slice(run.start, run.end).includes(',')) return [run];
  return [numbers, numbers.slice(0, -1), numbers.slice(1)].map((some) => ({ ...run, answer: some.join() }));
}

/** In `the total is 35 after 20 rounds`, the answer is the number that a word or a mark leads up to. */
function afterLabelFirst(text: string, values: Value[]): Value[] {
  const isLedUpTo = ({ start }: Value): boolean =>
    /(?:^|[:=>]|\b(?:is|are|was))[\s"'*]*$/.test(text.slice(Math.max(start - 30, 0), start)) &&
    /\S/.test(text.slice(0, start));
  const first = values.find(isLedUpTo);
  return first ? [first, ...values.filter((value) => value !== first)] : values;
}
