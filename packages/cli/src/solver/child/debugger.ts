import * as inspector from 'node:inspector';
import { print } from './output.js';

/** Opens Node's usual port, unless an earlier part in this process has. */
export function waitForDebugger(): void {
  if (inspector.url()) return;
  print('Waiting for a debugger: open chrome://inspect, or attach your editor. It stops at `debugger;`.\n');
  inspector.open(9229, '127.0.0.1');
  // The port is taken, so let the system pick one.
  if (!inspector.url()) inspector.open(0, '127.0.0.1');
  inspector.waitForDebugger();
}
