/** What the readers need of an `Input`, which itself needs them. @internal */
export interface Stretch {
  readonly text: string;
  slice(start: number, end?: number): Stretch;
  trim(): Stretch;
  endsFile(): boolean;
  fail(message: string): never;
}
