/** The items in a form that an indexed loop can read. Arrays and typed arrays are not copied. */
export function indexed<T>(items: Iterable<T>): ArrayLike<T> {
  if (Array.isArray(items) || ArrayBuffer.isView(items)) return items as unknown as ArrayLike<T>;
  return Array.from(items);
}
