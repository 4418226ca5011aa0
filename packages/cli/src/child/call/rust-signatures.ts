// The functions of a Rust source, as far as a caller can use them: those with no type parameters, at the top level or in an `impl`.

export interface Parameter {
  readonly name: string;
  /** With no spaces and no lifetimes. */
  readonly type: string;
}

export interface Signature {
  /** As a caller lists it. */
  readonly name: string;
  /** As Rust's code names it. */
  readonly path: string;
  /** The argument for `self`, if it is a method. */
  readonly receiver?: string;
  readonly parameters: readonly Parameter[];
  readonly result: string;
}

const COMMENT = /\/\*[^]*?\*\/|\/\/.*/g;
const FUNCTION =
  /(?<!#\[(?:cfg\(.*\)|test)\]\s*)^(?:pub(?:\(\w+\))? )?fn (\w+)(?:<'\w+>)?\(((?:[^()]|\([^()]*\))*)\)\s*(?:->([^{]*))?\{/gm;
const IMPL = /^impl (?:(.+) for )?(\w+) \{\s*\n([ \t]+)([^]*?)^\}/gm;
const SELF = /^\s*(&(?:mut )?)?(?:mut )?self\b,?/;
const START_OF_PARAMETER = /(?:^|,)\s*(?:mut )?(?=\w+\s*:(?!:))/;

export function signaturesIn(source: string): Signature[] {
  const code = source.replace(COMMENT, '');
  const methods = [...code.matchAll(IMPL)].flatMap(([, trait, type, indent, body]) => {
    const hasNoFields = new RegExp(String.raw`struct ${type}\s*(;|\{\s*\})`).test(code);
    return functionsIn(body!.replaceAll(`\n${indent}`, '\n'))
      .filter(({ receiver }) => receiver === undefined || hasNoFields)
      .map(({ name, receiver, ...rest }) => ({
        ...rest,
        name: `${type}${receiver === undefined ? '' : '()'}.${name}`,
        path: `<${type}${trait ? ` as ${trait}` : ''}>::${name}`,
        receiver: receiver === undefined ? undefined : `${receiver}${type} {}`,
      }));
  });
  return [...functionsIn(code).filter(({ name }) => name !== 'main'), ...methods];
}

/** Here a receiver is only how `self` is borrowed. */
function functionsIn(code: string): Signature[] {
  return Array.from(code.matchAll(FUNCTION), ([, name, list, result = '']) => ({
    name: name!,
    path: name!,
    receiver: SELF.test(list!) ? (SELF.exec(list!)![1] ?? '') : undefined,
    parameters: list!
      .replace(SELF, '')
      .split(START_OF_PARAMETER)
      .filter((parameter) => parameter.trim())
      .map((parameter) => ({
        name: /\w*/.exec(parameter)![0],
        type: plain(parameter.slice(parameter.indexOf(':') + 1)).replace(/,$/, ''),
      })),
    result: plain(result),
  }));
}

function plain(type: string): string {
  return type.replace(/'\w+|\s/g, '').replaceAll('<>', '');
}
