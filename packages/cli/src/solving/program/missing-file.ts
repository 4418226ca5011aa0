import { dirname, resolve } from 'node:path';
import { holds } from '../../services/programs/tree.js';

/** How each language's error names a file that is not there. */
const NAMINGS = [
  // Python, Ruby and Node
  /No such file or directory(?:: '| @ \w+ - |, \w+ ')([^'\n(]+)/i,
  // .NET, Dart, Elixir, Julia and R
  /(?:Could not find (?:file|a part of the path)|, path =|could not (?:read file|stream|open)|opening file|cannot open file) ['"]([^'"\n]+)/,
  // PHP, Haskell, Racket and Nim
  /\(([^()\n]+)\): Failed to open stream/i,
  /(\S+): \w+File: does not exist/,
  /cannot open(?: input file\s+path)?: (\S+)/,
  /\bfile (\S+) does not exist/i,
  // Go, Java and Rust
  /(?:open |Exception: |read `?)(\S+?)`?(?:: [Nn]o such file| \(No such file|$)/m,
  // Lua
  /\.lua:\d+: (\S+): No such file/,
];

/** The file that an error says is missing, as a path in the repository. */
export function missingFileIn(message: string, root: string, folder: string): string | undefined {
  const name = NAMINGS.map((naming) => naming.exec(message)?.[1]).find(Boolean);
  // Python doubles each backslash of a name that it quotes.
  const path = name === undefined ? undefined : resolve(folder, name.trim().replaceAll('\\\\', '\\'));
  return path !== undefined && holds(dirname(root), path) ? path : undefined;
}
