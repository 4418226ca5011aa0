/** A copy of a typed array with twice the room. */
export function doubled<Values extends Uint8Array | Int32Array | Float64Array>(values: Values): Values {
  const larger = new (values.constructor as new (length: number) => Values)(2 * values.length);
  larger.set(values);
  return larger;
}
