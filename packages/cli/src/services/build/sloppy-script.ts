// A CommonJS script without "use strict" may assign to a name that it never declared, or use `with`. A bundle is strict
// throughout, so such a script goes in as text, and the solver compiles it by itself, as Node would.

const MODULE_SYNTAX =
  /\b(import\s*[({*"'.]|import\s+[\w$]+\s*(,|from\b)|export\s*[{*]|export\s+(default|const|let|var|function|class|async)\b)/;

const REQUIRE_CALL = /\brequire\s*\(\s*(["'`])([^"'`$\n]+)\1\s*\)/g;

export function isSloppyScript(code: string, path: string): boolean {
  return /\.c?js$/.test(path) && !MODULE_SYNTAX.test(code) && !/["']use strict["']/.test(code);
}

/**
 * A module that runs the script. esbuild cannot see into text, so each `require` in it is repeated outside. That stands
 * in a `try`, where esbuild lets a module be missing: it then fails only if it is asked for, as under Node.
 *
 * @param file The expression for what the solver knows of this file.
 */
export function wrapSloppyScript(code: string, file: string): string {
  const ids = new Set(Array.from(code.matchAll(REQUIRE_CALL), ([, , id]) => JSON.stringify(id)));
  return `${file}.run(${JSON.stringify(code.replace(/^#!/, '//'))}, module, (id) => {
    try {
      ${[...ids].map((id) => `if (id === ${id}) return require(${id});`).join('\n')}
    } catch (error) {
      throw error;
    }
    return ${file}.require(id);
  });`;
}
