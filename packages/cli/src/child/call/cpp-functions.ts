// The functions that a C++ source defines, as far as a caller can point at them: those that are no templates and have no namesake.

export interface CppFunction {
  /** With its namespaces and its class. */
  readonly path: string;
  readonly name: string;
}

/** Comments, strings, characters, and lines for the preprocessor. */
const NO_CODE =
  /\/\*[^]*?\*\/|\/\/.*|R"\([^]*?\)"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|^[ \t]*#(?:.*\\\r?\n)*.*/gm;
const SCOPE = /^(?:inline )?(?:namespace|class|struct)\b ?((?:\w+::)*\w*)(?: final)?(?: ?:(?!:).*)?$/;
/** It starts with its result's type, which a constructor and a test's macro lack. */
const DEFINITION = /^[\w:<>,[\] ]*[\w>\]][ *&]+((?:\w+::)*(\w+)) ?\([^]*\)[\w ]*(?:->.*)?$/;
const UNCALLABLE = /\b(template|operator|friend|consteval)\b|[(,] ?(const )?auto\b/;
const ACCESS = /\b(public|protected|private) ?:(?!:)/g;

export function cppFunctionsIn(source: string): CppFunction[] {
  const found: (CppFunction & { isCallable: boolean })[] = [];
  /** Within a function or a template, a scope has no name. */
  const scopes: (string | undefined)[] = [];
  for (const [, before, mark] of source.replace(NO_CODE, ' ').matchAll(/([^{};]*)([{};])/g)) {
    if (mark === '}') scopes.pop();
    if (mark !== '{') continue;
    const head = before!.replace(ACCESS, '').replace(/\s+/g, ' ').trim();
    const [, qualified, name] = (!scopes.includes(undefined) && DEFINITION.exec(head)) || [];
    const path = [...scopes, qualified].filter(Boolean).join('::');
    const isConstructor = path.endsWith(`${name}::${name}`);
    if (name) found.push({ path, name, isCallable: !UNCALLABLE.test(head) && !isConstructor });
    scopes.push(SCOPE.exec(head)?.[1]);
  }
  return found
    .filter((each) => each.isCallable && found.every((other) => other === each || other.path !== each.path))
    .map(({ path, name }) => ({ path, name }));
}
