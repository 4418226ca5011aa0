import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { locatorOf } from './load.js';
import { print } from './output.js';
import type { Bundle } from './protocol.js';

/** Writes a CPU profile of some work, with its frames at their `.ts` lines. */
export async function profile(work: () => Promise<void>, bundle: Bundle, path: string): Promise<void> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: 100 });
  await session.post('Profiler.start');
  await work();
  const { profile } = await session.post('Profiler.stop');
  session.disconnect();

  const locate = locatorOf(bundle);
  for (const node of profile.nodes) {
    const { url, lineNumber, columnNumber } = node.callFrame;
    if ((url.startsWith('file:') ? fileURLToPath(url) : url) !== bundle.path) continue;
    const { file, line, column } = locate({
      file: bundle.path,
      line: lineNumber + 1,
      column: columnNumber + 1,
    });
    Object.assign(node.callFrame, {
      url: pathToFileURL(file).href,
      lineNumber: line - 1,
      columnNumber: column - 1,
    });
    delete node.positionTicks;
  }
  writeFileSync(path, JSON.stringify(profile));
  print(`Wrote ${relative('.', path)}. Open it in your editor, or in Chrome's Performance panel.\n`);
}
