// Starts a browser download.

/**
 * Returns the file's object URL, which stays valid for ten minutes.
 * @type {(file: Blob, name: string) => string}
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  return href;
}
