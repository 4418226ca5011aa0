// The kernel's memory, counted in 32-bit words. It is made of rows, and a row holds the same word of every lane,
// so that one vector instruction works on four messages.

/** Each step of MD5 waits for the last, and it takes four vectors side by side to keep a core busy. */
export const LANES = 16;

export const BLOCK_BYTES = 64;

/** The size of one block of every lane. */
export const BLOCK: number = 16 * LANES;

/** The size of one state of every lane. */
export const STATE: number = 4 * LANES;

/** Where the messages go. It has two blocks, since a number and the padding may spill into a second. */
export const MESSAGE = 0;

/** The block that hashes a digest's hex again. */
export const HEX: number = MESSAGE + 2 * BLOCK;

/** The state before any block. */
export const INITIAL: number = HEX + BLOCK;

/** The state after the blocks that all messages share. */
export const SAVED: number = INITIAL + STATE;

/** The state after the latest block. After a message's last, it is the digest. */
export const RESULT: number = SAVED + STATE;

/** The constant of each of the 64 steps. */
export const SINES: number = RESULT + STATE;

/** The sixteen hex digits, as bytes. */
export const HEX_DIGITS: number = SINES + 64;

/** Four decimal digits fit in a word. */
export const RUN = 10_000;

/** The four ASCII digits of each number below `RUN`, the first in the lowest byte. */
export const SPELLINGS: number = HEX_DIGITS + 4;
