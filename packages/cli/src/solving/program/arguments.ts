// The arguments that a program may want, where neither the input's path alone nor nothing will do.
import { importsOf } from '../../services/programs/imports.js';
import { hasMain } from '../../services/programs/language.js';
import { codeOf, type Code } from '../../services/programs/languages.js';
import type { Program } from '../../services/programs/program-days.js';

const READS_ARGUMENTS =
  /argv|\bargs\b|getArgs|\barg\[|commandArgs|command-line-arg|paramStr|argparse|getopt|\bflag\.|\bclick\./i;
/** Ruby's `OptionParser` has the value's name in the same string, as in "-d DAY". */
const QUOTED_FLAG = /["'](--?[a-zA-Z][\w-]*)(?:[ =][A-Z]+)?["']/g;
const GO_FLAG = /\bflag\.\w+\((?:&[\w.]+,\s*)?"([\w-]+)"/g;
const FLAGS = {
  input: /^--?(i|f|in|(input|file|data)[-_]?(file|name|path)?|path|infile)$/i,
  part: /^--?(p|part)$/i,
  day: /^--?(d|days?)$/i,
  year: /^--?(y|year)$/i,
};
const PART_VARIABLE =
  /\bpart\w*\s*:?=.{0,200}(argv|args)|(argv|args)\[\d\]\s*={2,3}\s*["']2["']|["']2["'] in \S{0,40}arg[vs]/i;
const DAY_VARIABLE = /\bday\w*\s*:?=.{0,200}(argv|args)/i;
const YEAR_VARIABLE = /\byear\w*(, ?\w+){0,2}\s*:?=.{0,200}(argv|args)/i;
/** A word such as `part2` or `--p2`, which picks a part by itself. */
const PART_WORD = /["']((?:--?)?(?:part|p)[-_]?)2["']/i;
/** The parts are called `a` and `b`. */
const PART_LETTER = /\b(?:part\w*|arg[vs]\[\d\])\s*={2,3}\s*["'](b)["']/i;
/** A flag that is given for part 2, and left out for part 1. */
const PART_SWITCH = /^--?(p(art)?[-_]?(2|two|b)|second)$/i;
/** A variable of the environment that picks the part. */
const PART_SETTING = /\b(?:env|environ|getenv)(?:\.get|\.fetch|::var)?(?:[[(]\s*["']|\.)((?:aoc_)?part)\b/i;
/** A word that picks the real input, where another picks the example. One such as `live` might submit, and is left out. */
const INPUT_WORD = /["'](-{0,2}(?:real|puzzle|full|actual|big|large|main|input|exec|solve))["']/gi;
/** The argument that is the program's own name. */
const OWN_NAME = /\b(process\.argv\[1|(argv|os\.Args)\[0)\]/g;

/** Each guess is the end of a command, and starts with a space. */
export interface Guesses {
  /** The arguments include the input, as a path or as text. */
  readonly withInput: readonly string[];
  /** The arguments only pick a day, a part, or the real input among its files. */
  readonly withoutInput: readonly string[];
}

/** The source that reads a program's arguments. A day may leave the choice of the part to a file that it imports. */
export function argumentReaderOf({ program, code }: { program: Program; code: Code }): Code {
  if (READS_ARGUMENTS.test(code.text)) return code;
  const imported = importsOf({ ...program, file: code.file }).map((path) => codeOf(program.root, path));
  return imported.find((each) => !hasMain(each) && partArguments(each).length > 0) ?? code;
}

/**
 * The likeliest come first.
 *
 * @param helpers The program's helpers, which may be what picks the input.
 */
export function guessArguments(code: Code, helpers: string): Guesses {
  const all = `${code.text}\n${helpers}`;
  const words = new Set(
    READS_ARGUMENTS.test(all) ? Array.from(all.matchAll(INPUT_WORD), ([, word]) => ` ${word}`) : [],
  );
  if (!READS_ARGUMENTS.test(code.text)) return { withInput: [], withoutInput: [...words] };
  const [path, day] = [argument(code, 'input', '{}'), yearArgument(code) + argument(code, 'day', '{day}')];
  const parts = [...new Set([...partArguments(code), argument(code, 'part', '{part}')])];
  const choices = hasDayFlag(code) ? [day, day + parts[0], ...parts] : [...parts, day, day + parts[0]];
  const asText = process.platform === 'win32' ? [] : [' "$(cat {})"'];
  return {
    withInput: [path, ...choices.flatMap((choice) => [choice + path, path + choice]), ...asText],
    withoutInput: [...words, ...choices],
  };
}

export function readsArguments(source: string): boolean {
  return READS_ARGUMENTS.test(source);
}

export function readsStandardInput(source: string): boolean {
  return /input\(|System\.in|\bgets\b|\bcin\b|scanf|fmt\.Scan|stdin|prompt\(|Console\.Read|\bread_?li?ne?\(\s*[)"']|getLine/i.test(
    source,
  );
}

/** Whether it reads from standard input and also opens a file, so that it may be asking its owner for something. */
export function readsTypedLine({ text }: Code): boolean {
  return (
    readsStandardInput(text) && /open|file|fstream|read_to_string/i.test(text) && process.platform !== 'win32'
  );
}

/** Whether it reads arguments at several places, such as a path and the name of a method. */
export function takesSeveralArguments({ text }: Code): boolean {
  return new Set(text.replace(OWN_NAME, '').match(/\barg[vs]\[\d\]/gi)).size > 1;
}

export function hasDayFlag(code: Code): boolean {
  return argument(code, 'day', '{day}') !== ' {day}';
}

/** The placeholders of the numbers that its source shows it to take as arguments. */
export function numbersTaken(code: Code): string[] {
  const takesDay = hasDayFlag(code) || DAY_VARIABLE.test(code.text);
  return [...(takesDay ? ['{day}'] : []), ...(partArguments(code).length > 0 ? ['{part}'] : [])];
}

/** The arguments that pick a part, as far as the source shows signs of them. */
export function partArguments(code: Code): string[] {
  if (!READS_ARGUMENTS.test(code.text)) return [];
  const word = PART_WORD.exec(code.text)?.[1];
  const part = argument(code, 'part', '{part}');
  const hasSign = part !== ' {part}' || PART_VARIABLE.test(code.text);
  const hasShell = process.platform !== 'win32';
  const flag = hasShell ? flagsIn(code).find((each) => PART_SWITCH.test(each)) : undefined;
  const letter = hasShell ? PART_LETTER.exec(code.text)?.[1] : undefined;
  return [
    ...(letter ? [` $(echo {part} | tr 12 ${letter === 'b' ? 'ab' : 'AB'})`] : []),
    ...(hasSign ? [part] : []),
    ...(word ? [` ${word}{part}`] : []),
    ...(flag ? [` $([ {part} = 1 ] || echo ${flag})`] : []),
  ];
}

/** What may stand before a command to pick a part, if the source looks for that in its environment. */
export function partSettings({ text }: Code): string[] {
  const name = process.platform === 'win32' ? undefined : PART_SETTING.exec(text)?.[1];
  return name === undefined ? [] : [`${name}={part} `, `${name}=part{part} `];
}

/** A runner for several years takes the year before the day. Any other program gets none. */
function yearArgument(code: Code): string {
  const year = argument(code, 'year', '{year}');
  return year !== ' {year}' || YEAR_VARIABLE.test(code.text) ? year : '';
}

/** A value, after the program's flag for it if it has one. */
function argument(code: Code, kind: keyof typeof FLAGS, value: string): string {
  const flag = flagsIn(code).find((each) => FLAGS[kind].test(each));
  return flag ? ` ${flag} ${value}` : ` ${value}`;
}

function flagsIn({ text }: Code): string[] {
  return [
    ...Array.from(text.matchAll(QUOTED_FLAG), ([, flag]) => flag!),
    ...Array.from(text.matchAll(GO_FLAG), ([, name]) => `-${name}`),
  ];
}
