/** How one day fared in an import. */
export interface Arrival {
  /** `failed` is a day that does not run at all. */
  readonly status: 'agrees' | 'differs' | 'unchecked' | 'failed';
  readonly text: string;
}
