// How a C# or F# file is built: with its project, if that starts in this file. A C# file can also be built by itself.
import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join, sep } from 'node:path';
import { DOTNET_FLAGS } from '../../child/call/dotnet-flags.js';
import { C_SHARP_START, cSharpHelpers } from './c-sharp-helpers.js';
import type { Code, Language, Project } from './language.js';
import type { Way } from './programs-file.js';
import { sourceText } from './source-text.js';
import { upTo } from './tree.js';

const FLAGS = DOTNET_FLAGS.join(' ');
/** A program for an older version of .NET runs on a newer one. */
const START = `dotnet --roll-forward Major {out}${sep}{main}.dll`;
const ALONE: Way = {
  build: `dotnet build {file} -p:PublishAot=false -p:AssemblyName={main} ${FLAGS}`,
  with: START,
};
const WITH_PROJECT: Way = { build: `dotnet build {project} ${FLAGS}`, with: START };

const F_SHARP_START = /\[<EntryPoint>\]|^printfn /m;

export const DOTNET: readonly Language[] = [
  { ...languageFor('.cs', C_SHARP_START, [ALONE]), helpers: cSharpHelpers },
  languageFor('.fs', F_SHARP_START, []),
];

function languageFor(extension: string, start: RegExp, alone: readonly Way[]): Language {
  const isProgram = ({ file, text }: Code): boolean =>
    basename(file, extension) === 'Program' || start.test(text);
  return {
    extensions: [extension],
    buildFiles: [`${extension}proj`, '.props'],
    isProgram,
    // The project would start in another file, which its owner has not named.
    commands: (code) => [...(isProgram(code) && startsItsProject(code) ? [WITH_PROJECT] : []), ...alone],
    startFolder,
    project: (code) => projectOf(code) ?? { project: code.file, main: 'program' },
  };
}

/** Visual Studio starts a program where it has built it, so people open `../../../input.txt`. */
function startFolder(code: Code): string | undefined {
  const { project } = projectOf(code) ?? {};
  const levels = /"((?:\.\.[\\/]+){2,})/.exec(code.text)?.[1]?.match(/\.\./g)?.length;
  return project && levels ? join(dirname(project), ...['bin', 'Debug', 'net'].slice(0, levels)) : undefined;
}

/** Where each day has a `Main`, the project names the one that counts. */
function startsItsProject(code: Code): boolean {
  const { project } = projectOf(code) ?? {};
  if (project === undefined) return false;
  const start = /(\w+)<\/StartupObject>/.exec(sourceText(project))?.[1];
  return start === undefined || new RegExp(String.raw`\bclass ${start}\b`).test(code.text);
}

/** The nearest project's file, and the name of what it builds. */
function projectOf({ root, file }: Code): Project | undefined {
  const extension = `${extname(file)}proj`;
  const project = upTo(root, dirname(file))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))
    .find((path) => path.endsWith(extension));
  if (project === undefined) return undefined;
  const named = /<AssemblyName>([^<$]+)</.exec(sourceText(project))?.[1];
  return { project, main: named ?? basename(project, extension) };
}
