const SENTINEL = Symbol('no rejection is left');

let resume: (() => void) | undefined;

export function onRejection(listener: (reason: unknown) => void): void {
  process.on('unhandledRejection', (reason) => (reason === SENTINEL ? resume?.() : listener(reason)));
}

/**
 * Resolves once Node has told of every rejection that nobody handled, such as one in `forEach(async …)`, which
 * leaves a part with half a sum. It waits on a rejection of its own, so none of the solution's timers get a turn.
 */
export function afterRejections(): Promise<void> {
  return new Promise((resolve) => {
    resume = resolve;
    // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors
    void Promise.reject(SENTINEL);
  });
}
