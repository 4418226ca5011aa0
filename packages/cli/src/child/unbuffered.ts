// Loaded before a user's program on Node. A terminal takes each write at once. Into a pipe that is full, Node queues
// them, and loses the queue if the program calls process.exit() or is stopped. The answer is often in that queue.
interface Handled {
  readonly _handle?: { setBlocking?(isBlocking: boolean): void };
}

for (const stream of [process.stdout, process.stderr]) (stream as Handled)._handle?.setBlocking?.(true);
