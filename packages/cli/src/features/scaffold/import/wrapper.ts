import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { decodeText, type Part } from '@adventkit/core/host';
import { build } from 'esbuild';

/** Whether the code gets its input with the final newline, or without. */
export type Form = 'fileText' | 'text';

/** The parts that a file exports. */
export async function partsExportedBy(path: string): Promise<Part[]> {
  const code = decodeText(readFileSync(path));
  if (!code.includes('part1')) return [];
  const stdin = { contents: code, loader: /x$/.test(path) ? 'tsx' : 'ts' } as const;
  const result = await build({
    stdin,
    format: 'esm',
    metafile: true,
    write: false,
    logLevel: 'silent',
  }).catch(() => undefined);
  const names = Object.values(result?.metafile.outputs ?? {})[0]?.exports;
  // CommonJS declares no exports, and a file that does not compile is reported when it is built.
  const isUndeclared = !names || /\bexports\b|export \*/.test(code);
  return ([1, 2] as const).filter((part) =>
    isUndeclared ? code.includes(`part${part}`) : names.includes(`part${part}`),
  );
}

/** The entry of a plugin that calls those parts where they lie. */
export function wrapperOf(path: string, folder: string, parts: readonly Part[], form: Form): string {
  const specifier = relative(join(folder, 'src'), path)
    .replaceAll(sep, '/')
    .replace(/\.([cm]?)tsx?$/, '.$1js');
  return [
    `import { solution } from '@adventkit/core';`,
    `import { ${parts.map((part) => `part${part}`).join(', ')} } from '${specifier.replace(/['\\]/g, '\\$&')}';`,
    '',
    'export default solution({',
    `  parse: (input) => input.${form},`,
    ...parts.map((part) => `  part${part}: (text) => part${part}(text),`),
    '});\n',
  ].join('\n');
}
