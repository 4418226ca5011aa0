import { readFileSync } from 'node:fs';
import * as inspector from 'node:inspector';
import { dirname, resolve } from 'node:path';
import { decodeText } from '@adventkit/core/host';
import { mapOf } from './load.js';
import { print } from './output.js';
import type { Bundle } from './protocol.js';

/** Gives the bundle with its source map inside, where every debugger finds it. */
export function waitForDebugger(bundle: Bundle): Bundle {
  if (!inspector.url()) {
    print('Waiting for a debugger: open chrome://inspect, or attach your editor. It stops at `debugger;`.\n');
    inspector.open(9229, '127.0.0.1');
    // The port is taken, so let the system pick one.
    if (!inspector.url()) inspector.open(0, '127.0.0.1');
    inspector.waitForDebugger();
  }
  const map = JSON.parse(mapOf(bundle)) as { sources: string[] };
  const sourcesContent = map.sources.map((source) =>
    decodeText(readFileSync(resolve(dirname(bundle.path), decodeURIComponent(source)))),
  );
  const inline = Buffer.from(JSON.stringify({ ...map, sourcesContent })).toString('base64');
  return { ...bundle, code: `${bundle.code}\n//# sourceMappingURL=data:application/json;base64,${inline}` };
}
