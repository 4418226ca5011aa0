/** Notes for whoever runs a day. The CLI prints them on standard error; `solve` and tests drop them. */
export class Log {
  /** Shows the values as `console.log` would. */
  info(..._values: unknown[]): void {}
}

/** How far a long part has come. The CLI draws a bar on a terminal; `solve` and tests ignore it. */
export class Progress {
  /** Reads the clock on each call, so a hot loop should call it only every so often. */
  update(_done: number, _total: number): void {}
}
