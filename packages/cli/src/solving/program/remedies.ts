// Other commands for a program than the usual one. It may have been written for another compiler, or for another version
// of its language.
import { posix } from 'node:path';
import { RUST_ALONE, type Code } from '../../services/programs/languages.js';
import {
  classesNear,
  definitionNear,
  helpersBeside,
  importRootOf,
  libraryNear,
} from '../../services/programs/missing-code.js';
import { signOfNetwork } from '../../services/programs/network-guard.js';
import type { Way } from '../../services/programs/programs-file.js';
import type { Subject } from './ways.js';

interface Remedy {
  /** What the usual command says of such a program. */
  readonly error: RegExp;
  /** The words of that command which are replaced, and what takes their place. */
  readonly from: RegExp;
  readonly to: string;
}

const PYTHON_3 = /(?<=^|\| |PYTHONPATH" )python3?(?= )/;
/** A further source in a build's command, and one in which a compiler has found an error. */
const HELPER = / \{dir\}\/(?:\S*\/)?([\w.-]+\.\w+)(?!\S)/g;
const FAILED_SOURCE = /([\w.-]+):\d+:\d+: (?!note|warning| )/g;

/** A function or a class that the linker misses, as GNU's and Apple's say it. */
const UNLINKED = /undefined reference to .(\w+)|"_?(\w+).*", referenced from/g;
/** A class that Java's compiler misses. */
const UNKNOWN_CLASS =
  /symbol: +(?:class|variable) ([A-Z]\w*)|package [\w.]*\.([A-Z]\w*) does not exist|error: package .* does not exist\s+import [\w.]+\.([A-Z]\w*)/g;

/** The macro that a C or C++ source wants defined before it has a `main`. */
const MAIN_SWITCH = /^[ \t]*#[ \t]*if(?:def +| +defined\W+)(\w+)[^#]{0,2000}\bmain\s*\(/m;

/** A file that Ruby or Perl misses on its load path. */
const UNLOADED = /(?:cannot load such file --|Can't locate(?= \S+ in @INC)) (\w[\w/.-]*)/;
const BASE_CLASS = /^\s*class [\w:]+ < (?:\w*::)*(\w+)/m;
const UNFOUND_MODULE = /No module named '?(\w+)/;
/** A package that Go misses. */
const UNIMPORTED =
  /(?:provides|cannot find) package "?(\w[\w/.-]*)|package (\w[\w/.-]*) is not in (?:std|GOROOT)/;
const GHC_EXTENSION = /\b(?:[Uu]se|using|enable) (?:the\s+\W)?((?:[A-Z][a-z]+){2,})/;
const WANTS_PIPE = /\bpiped (input|data)\b|\bwork with pipes\b/i;

const REMEDIES: readonly Remedy[] = [
  // With a traceback the program has started, and a SyntaxError comes from `eval`.
  {
    error: /SyntaxError: Missing parentheses|^(?![^]*Traceback)[^]*\n\s*(Syntax|Tab)Error/,
    from: PYTHON_3,
    to: 'python2',
  },
  {
    error:
      /name '(xrange|raw_input|izip\w*|imap|ifilter)'|No module named '(Queue|c?StringIO|sets|md5)'|attribute '(iter(items|keys|values)|maxint)'/,
    from: PYTHON_3,
    to: 'python2',
  },
  // A bundler or jest finds a module whose extension is left out.
  {
    error: /ERR_MODULE_NOT_FOUND\]: Cannot find module|ERR_UNSUPPORTED_DIR_IMPORT/,
    from: /^node(?= \{file)/,
    to: 'tsx',
  },
  // Under Visual C++ and on a Mac, one header brings in others that GCC wants named.
  {
    error: /not declared in this scope|is not a member of .std|does not name a|incomplete type/,
    from: /^c\+\+(?!.*bits\/)/,
    to: '$& -include bits/stdc++.h',
  },
  {
    error: /unknown type name .(u?int\w+_t|bool)|.\w+_M(AX|IN). undeclared/,
    from: /^cc(?!.*stdint)/,
    to: '$& -include stdint.h -include stdbool.h -include limits.h',
  },
  // C23 has a word that older compilers lack.
  { error: /.nullptr. undeclared/, from: /^cc(?!.*nullptr)/, to: '$& -Dnullptr=0' },
  // C++17 took names such as `byte` and `data` for itself.
  { error: /is ambiguous|ISO C\+\+(17|20)/, from: /-std=c\+\+20/, to: '-std=c++14' },
  // GCC says which of its errors were once only warnings, and MinGW takes Microsoft's extensions unasked.
  { error: /\[-fpermissive\]/, from: /^c\+\+(?!.*-fpermissive)/, to: '$& -fpermissive -fms-extensions' },
  // C compilers once let a function be called undeclared, and a header define a variable.
  { error: /implicit|multiple definition/, from: /^cc(?!.*-std)/, to: '$& -std=gnu99 -fcommon -fpermissive' },
  // With no flag, rustc takes the first edition. That does not help where a file that is to be included is missing.
  { error: /^(?![^]*couldn't read)[^]*\berror[[:]/, from: /--edition 2021/, to: '--edition 2015' },
  // A day that imports only Go's own packages needs nothing of a module that is broken.
  {
    error:
      /inconsistent vendoring|missing go\.sum entry|module lookup disabled|relative import paths|updates to go\.mod needed/,
    from: /^go build/,
    to: 'GO111MODULE=off $&',
  },
  // The SDK that is installed has only its own version of .NET at hand.
  {
    error: /NU110[0-2]|NU1301|NETSDK10(05|45)/,
    from: /^dotnet build \{project\}(?!.*TargetFramework)/,
    to: 'net=net$(dotnet --version | cut -d. -f1).0 && $& -p:TargetFramework=$$net -p:TargetFrameworks=$$net',
  },
  // An editor on Windows saves an accent in a comment as Latin-1.
  { error: /unmappable character/, from: /^javac(?!.*-encoding)/, to: '$& -encoding ISO-8859-1' },
];

/** Where the project's own build fails, the source may run by itself. */
const WITHOUT_PROJECT: readonly (readonly [tool: string, error: RegExp, command: Way])[] = [
  ['javac', /should be declared in a file named/, { build: undefined, with: 'java {file}' }],
  ['cargo', /no matching package named|failed to (download|get) `/, RUST_ALONE],
];

/** The command that may do for a program which this one could not build or start. The user's own is never changed. */
export function remedied(command: Way, message: string, subject: Subject): Way | undefined {
  const { program, code } = subject;
  if ((program.with ?? program.build) !== undefined) return undefined;
  const [, , alone] =
    WITHOUT_PROJECT.find(([tool, error]) => command.build?.startsWith(tool) && error.test(message)) ?? [];
  if (alone) return { ...command, ...alone };

  // Standard input is a file, which some programs take for a sign that they were given nothing.
  if (WANTS_PIPE.test(message) && !command.with!.includes('|'))
    return { ...command, with: `cat | ${command.with}` };

  const key = command.build === undefined ? 'with' : 'build';
  const words = command[key]!;
  const remedy = REMEDIES.find(({ error, from }) => from.test(words) && error.test(message));
  const changed = remedy
    ? words.replace(remedy.from, remedy.to)
    : (withLoadPath(words, message, code) ??
      withBaseClass(words, message, subject) ??
      withPythonPath(words, message, code) ??
      withGoPath(words, message, code) ??
      withExtension(words, message) ??
      withMainSwitchedOn(words, message, code) ??
      withMissingSources(words, message, code) ??
      (key === 'build' ? withoutFailedHelpers(words, message) : words));
  return changed === words ? undefined : { ...command, [key]: changed };
}

/** People put their own library on Ruby's or Perl's load path, in a script or in their shell's settings. */
function withLoadPath(command: string, message: string, code: Code): string | undefined {
  const name = UNLOADED.exec(message)?.[1];
  const folder = name && libraryNear(code, [/\.(rb|p[lm])$/.test(name) ? name : `${name}.rb`]);
  if (!folder || command.includes(` -I${folder} `)) return undefined;
  return command.replace(/^(ruby|perl)(?= )/, (tool) => `${tool} -I${folder}`);
}

/** A Ruby day may leave it to its runner to load the class that it extends. Its owner has not named that file, so it must be safe. */
function withBaseClass(command: string, message: string, { program, code }: Subject): string | undefined {
  const name = message.includes('uninitialized constant') ? BASE_CLASS.exec(code.text)?.[1] : undefined;
  const found = name === undefined ? undefined : definitionNear(code, name);
  if (!found || command.includes(' -r') || signOfNetwork(program, found.path)) return undefined;
  return command.replace(/^ruby(?= )/, (tool) => `${tool} -r${found.word}`);
}

/** An editor's source folders and an installed package both let Python import what lies anywhere in a repository. */
function withPythonPath(command: string, message: string, code: Code): string | undefined {
  const name = process.platform === 'win32' ? undefined : UNFOUND_MODULE.exec(message)?.[1];
  const folder = name && libraryNear(code, [`${name}.py`, `${name}/__init__.py`]);
  if (!folder || command.includes(`${folder}:`)) return undefined;
  const extended = command.includes('PYTHONPATH=')
    ? command
    : command.replace(PYTHON_3, 'PYTHONPATH="$$PYTHONPATH" $&');
  return extended.replace('PYTHONPATH=', (start) => `${start}${folder}:`);
}

/** Before Go had modules, a repository's packages were found by its place in the GOPATH. A link gives it that place. */
function withGoPath(build: string, message: string, code: Code): string | undefined {
  const name = UNIMPORTED.exec(message)?.slice(1).find(Boolean);
  const found = name === undefined || process.platform === 'win32' ? undefined : importRootOf(code, name);
  if (!found || build.includes('GOPATH=')) return undefined;
  const link = posix.join('{out}-go/src', found.prefix);
  const linking = `mkdir -p ${posix.dirname(link)} && ln -sfn "$(cd ${found.folder} && pwd)" ${link}`;
  return `${linking} && GOPATH={out}-go GO111MODULE=off ${build}`;
}

/** A Cabal file or a newer GHC switches on extensions of the language that no source names. */
function withExtension(build: string, message: string): string | undefined {
  const name = build.startsWith('ghc ') ? GHC_EXTENSION.exec(message)?.[1] : undefined;
  return name === undefined || build.includes(` -X${name} `)
    ? undefined
    : build.replace('ghc', `ghc -X${name}`);
}

/** A day that is also part of one program for all days may have its own `main` only on request. */
function withMainSwitchedOn(build: string, message: string, { text }: Code): string | undefined {
  const name = /reference to .main'|"_main", referenced/.test(message)
    ? MAIN_SWITCH.exec(text)?.[1]
    : undefined;
  if (name === undefined || build.includes(` -D${name} `)) return undefined;
  return build.replace(/^(cc|c\+\+)(?= )/, `$1 -D${name}`);
}

/** A function may be declared by hand, so that no header leads to its source. A class may be found only by an editor. */
function withMissingSources(build: string, message: string, code: Code): string | undefined {
  const namesBy = (pattern: RegExp): string[] =>
    Array.from(message.matchAll(pattern), (found) => found.slice(1).find(Boolean)!);
  const sources = [...helpersBeside(code, namesBy(UNLINKED)), ...classesNear(code, namesBy(UNKNOWN_CLASS))];
  const missing = sources.filter((word) => !build.split(' ').includes(word));
  return missing.length > 0 ? build.replace('{file}', (own) => [own, ...missing].join(' ')) : undefined;
}

/** A source that lies beside the program, and does not compile, may be no part of it. */
function withoutFailedHelpers(build: string, message: string): string {
  const failed = Array.from(message.matchAll(FAILED_SOURCE), ([, name]) => name);
  return build.replace(HELPER, (word, name: string) => (failed.includes(name) ? '' : word));
}

/** The same command with Python's `assert` switched off. Any other command stays as it is. */
export function withoutAsserts(command: Way): Way {
  return { ...command, with: command.with!.replace(PYTHON_3, '$& -O') };
}

export function skipsAsserts(command: string): boolean {
  return /\bpython\S* -O\b/.test(command);
}

/** The same command with C's or C++'s optimiser off. Any other command stays as it is. */
export function unoptimised(command: Way): Way {
  return { ...command, build: command.build?.replace(/^(cc|c\+\+) -O2 /, '$1 -O0 ') };
}

/** Whether a source says that it is for Python 3, or prints in a way that would show a tuple under Python 2. */
export function isPython3({ text }: Code): boolean {
  return (
    /^#!.*python3/.test(text) || (/\bprint\((["'])[^"']*\1, /.test(text) && !text.includes('print_function'))
  );
}

/** The same command under Python 2. Any other command than one of Python 3 stays as it is. */
export function inPython2(command: Way): Way {
  return { ...command, with: command.with!.replace(PYTHON_3, 'python2') };
}
