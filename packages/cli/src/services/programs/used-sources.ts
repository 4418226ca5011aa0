// In some languages a file uses another by a name that the other declares, and never by its path.
import type { Code } from './language.js';
import { sourceText } from './source-text.js';

export type Source = Pick<Code, 'file' | 'text'>;

export interface Naming {
  /** Whether one source has a name that the other declares. */
  uses(user: Source, other: Source): boolean;
  /** What two sources share if they cannot be built together, as with one helper that is copied into each day's folder. */
  identityOf(source: Source): string;
}

export function sourceAt(file: string): Source {
  return { file, text: sourceText(file) };
}

/**
 * The sources that one uses, and those that they use. Each comes after those that it needs.
 *
 * @param others Of several with one identity, the first counts.
 */
export function sourcesUsedBy(own: Source, others: readonly Source[], naming: Naming): string[] {
  const taken = new Set([naming.identityOf(own)]);
  const usedBy = (user: Source): string[] =>
    others.flatMap((other) => {
      const identity = naming.identityOf(other);
      if (taken.has(identity) || !naming.uses(user, other)) return [];
      taken.add(identity);
      return [...usedBy(other), other.file];
    });
  return usedBy(own);
}
