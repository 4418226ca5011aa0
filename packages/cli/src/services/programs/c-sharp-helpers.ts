// The other sources that a C# day needs, so that it can be built without the rest of its project.
import { basename } from 'node:path';
import type { Code } from './language.js';
import { sourcesNear } from './source-paths.js';
import { sourceAt, sourcesUsedBy, type Source } from './used-sources.js';

/** A `Main`, or a statement at the top level. */
export const C_SHARP_START = /\bstatic\b.*\bMain\s*\(|^(var |Console\.|foreach\b)/m;

const NAMESPACE = /^\s*namespace +([\w.]+)/m;
/** A type that is not private, or an extension method. */
const DECLARED =
  /^(?!\s*(?:private|\/\/)).*?\b(?:(?:class|struct|record|interface|enum) +(?!class\b|struct\b)(\w+)|(\w+)(?:<[^()]*>)? *\(\s*this\b(?![.,)]))/gm;
const GLOBAL_USING = /^global using /m;
const COMMENT = /\/\/.*/g;

export function cSharpHelpers(code: Code): string[] {
  const near = sourcesNear(code).map(sourceAt);
  const others = near.filter(({ text }) => !C_SHARP_START.test(text));
  const usings = others.find(({ text }) => GLOBAL_USING.test(text));
  const uses = (user: Source, other: Source): boolean =>
    other === usings || (isVisible(other, `${user.text}\n${usings?.text ?? ''}`) && hasNameOf(other, user));
  const identityOf = (source: Source): string => `${namespaceOf(source)} ${basename(source.file)}`;
  return sourcesUsedBy(code, others, { uses, identityOf });
}

/** `using A.B;`, `namespace A.B.C` and `B.Grid` all show the namespace `A.B`. */
function isVisible(other: Source, text: string): boolean {
  const steps = namespaceOf(other).split('.');
  const words = new Set(['', ...text.split(/\W+/)]);
  return steps.every((step) => words.has(step));
}

function hasNameOf(other: Source, user: Source): boolean {
  const words = new Set(user.text.replace(COMMENT, '').split(/\W+/));
  const own = namesIn(user);
  const isShared = (name: string): boolean => other.text.includes(`partial class ${name}`);
  return namesIn(other).some((name) => words.has(name) && (!own.includes(name) || isShared(name)));
}

function namespaceOf({ text }: Source): string {
  return NAMESPACE.exec(text)?.[1] ?? '';
}

function namesIn({ text }: Source): string[] {
  return Array.from(text.matchAll(DECLARED), ([, type, method]) => type ?? method!);
}
