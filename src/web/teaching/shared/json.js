// Compares plain data.

/** Returns true if both values have the same JSON, so the order of their keys matters. @type {<T>(a: T, b: T) => boolean} */
export const isSameJson = (a, b) => JSON.stringify(a) === JSON.stringify(b);
