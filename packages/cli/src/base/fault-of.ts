import { Fault } from '@adventkit/core/host';

/** The fault that an action ends in, if it does. A bug still throws. */
export async function faultOf(action: () => unknown): Promise<Fault | undefined> {
  try {
    await action();
    return undefined;
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}
