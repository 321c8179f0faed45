// The hash behind stored keys and fingerprints. Stored work depends on its values, so it must never change.

/** Returns the 32-bit FNV-1a hash, in base 36. @param {string} text */
export function hash(text) {
  let value = 2166136261;
  for (const character of text) value = Math.imul(value ^ character.charCodeAt(0), 16777619);
  return (value >>> 0).toString(36);
}
