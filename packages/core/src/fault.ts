/** A failure that is no bug. Its message gives the cause and the next step, so it is shown without a stack. */
export class Fault extends Error {}

/** The message of whatever was thrown. Errors from another realm, such as jest's, fail `instanceof`. @internal */
export function messageOf(thrown: unknown): string {
  return typeof thrown === 'object' && thrown !== null && 'message' in thrown
    ? String(thrown.message)
    : String(thrown);
}

/** Whether this is a system error with one of these codes. @internal */
export function hasCode(thrown: unknown, ...codes: string[]): boolean {
  return (
    typeof thrown === 'object' && thrown !== null && 'code' in thrown && codes.includes(String(thrown.code))
  );
}
