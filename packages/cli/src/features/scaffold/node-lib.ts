/** TypeScript's names for the built-ins that each version of Node has, the newest first. */
const LIBS: [node: number, lib: string[]][] = [
  [26, ['esnext']],
  [24, ['es2025', 'esnext.array', 'esnext.disposable']],
  [22, ['es2024', 'es2025.collection', 'es2025.iterator', 'esnext.array']],
];

/**
 * A tsconfig whose `lib` has what this Node can run, such as a set's `union`. A repository with its own TypeScript
 * may have one that knows no `es2025`, so it gets `esnext`, which every version knows.
 */
export function withNodeLib(
  tsconfig: string,
  hasOwnTypeScript: boolean,
  version = process.versions.node,
): string {
  const lib = LIBS.find(([node]) => parseInt(version) >= node)?.[1];
  if (!lib) return tsconfig;
  const names = (hasOwnTypeScript ? ['esnext'] : lib).map((name) => `"${name}"`);
  return tsconfig.replace(/"lib": \[.*\]/, `"lib": [${names.join(', ')}]`);
}
