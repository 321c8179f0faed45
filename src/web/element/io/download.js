/**
 * @param {Blob} file
 * @param {string} name
 * @returns {string} an address of the file, good for ten minutes
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  return href;
}
