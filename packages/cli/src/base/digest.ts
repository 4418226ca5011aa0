/** SHA-256 in hex. Loading node:crypto takes as long as a small day, so it waits until there is a need. */
export function digest(content: Uint8Array | string): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(content).digest('hex');
}
