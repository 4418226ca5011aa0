// Some runners download inputs and submit answers, so code that might is not run unless its owner names it.
import { extname } from 'node:path';
import { reachedFrom, sourcesLike } from './imports.js';
import { codeOf, languageOf } from './languages.js';
import type { Program } from './program-days.js';
import { sourceText } from './source-text.js';

const REACHES_OUT =
  /submit|session|cookie|download|fetch|requests|urllib|axios|httpclient|webclient|httpoison|\bhttpc\b|\bReq\.(get|post|new)|socket|aocd(?![a-z]{2})|aocrunner|\bhttps?\b(?!:)|adventofcode\.com\S*(input|answer|[{$%])/i;
/** Here the case counts, since many a day has an `Exec` or an `execAll` for the puzzle's machine, a `curLine` or a `rowGet`. */
const STARTS_PROGRAM =
  /[cC]url(?!y)|CURL(?!Y)|wget|subprocess|child_process|[Pp]open|shelljs|\bexeca(Sync)?\b|os\/exec|syscall\.\w*Exec|StartProcess|Process\.(Start|run)|System\.(cmd|Process)|shell_exec|os\.execute|ProcessBuilder|\bCommand::new|getRuntime\(\)\.exec|\b(system\b|(spawn|exec)(?=Sync|[Ff]ile|[lv])|spawn\b|(?<!\.)exec\b)\w*\(/;

/** In any other language, a file may use each source of its project with no import. */
const NAMES_ITS_IMPORTS = /\.(py|[cm]?[jt]s|rb|pl|go|rs|c|cc|cpp|cxx|java|hs)$/i;

/** Ruby's and Elixir's maps and lists have a `fetch`. That of another constant or of a client may download. */
const LOOK_UPS: Readonly<Record<string, RegExp>> = {
  '.rb': /(?<=\b(?!\w*(?:client|api|aoc))[a-z_]\w*|\bENV|[\]}])\.fetch\b/g,
  '.ex': /\b(?:Map|Enum|Keyword|Access)\.fetch\b/g,
};

/** People paste the puzzle's text into their source, with words such as "submit". */
const COMMENT_LINE = /^[ \t]*(?:\/\/|# (?! *(?:include|define)\b)).*/gm;

/** A word for the network or for starting another program, and the source that has it. */
export interface NetworkSign {
  readonly file: string;
  readonly word: string;
}

/** The first such word in this file, in the day, or in code that they import. */
export function signOfNetwork(program: Program, file: string): NetworkSign | undefined {
  return signIn(sourcesRunBy(file, program));
}

/** The first such word in any source of the program's language. */
export function signAnywhere(program: Program): NetworkSign | undefined {
  return signIn(sourcesLike(program));
}

function signIn(sources: Iterable<string>): NetworkSign | undefined {
  for (const path of sources) {
    const text = withoutHarmlessUses(path);
    const [word] = REACHES_OUT.exec(text) ?? STARTS_PROGRAM.exec(text) ?? [];
    if (word) return { file: path, word: word.replace(/\($/, '') };
  }
  return undefined;
}

/** A runner may find any class by reflection, while a day uses only what it names. */
function sourcesRunBy(file: string, program: Program): Iterable<string> {
  const helpers = file === program.file ? languageOf(file)?.helpers?.(codeOf(program.root, file)) : undefined;
  if (helpers) return [file, ...helpers];
  const reached = reachedFrom([file, program.file!], program);
  return NAMES_ITS_IMPORTS.test(file) ? reached : [...reached, ...sourcesLike(program)];
}

/** The puzzle of 2015/15 is about the calories in a cookie. Code that sends one has some other word of the network too. */
function withoutHarmlessUses(path: string): string {
  const lookUp = LOOK_UPS[extname(path).replace('.exs', '.ex')];
  const source = sourceText(path);
  const code = source.replace(COMMENT_LINE, '');
  const text = lookUp ? code.replace(lookUp, '') : code;
  return /calorie/i.test(source) ? text.replace(/cookie/gi, '') : text;
}
