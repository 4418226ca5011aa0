import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// Each caller is in a language of its own, and so must spell these out.
test.each(['MOST_?VALUES', 'MOST_?FOLDERS'])('all callers that have %s agree on it', (name) => {
  const sources = readdirSync(__dirname).map((file) => readFileSync(join(__dirname, file), 'utf8'));
  const values = sources.flatMap(
    (text) => new RegExp(`${name}(?:: usize)? =? ?(\\d+)`, 'i').exec(text)?.[1] ?? [],
  );
  expect(values.length).toBeGreaterThan(4);
  expect(new Set(values).size).toBe(1);
});
