// The board as a file of any format.

/**
 * @param {import("./widget.js").Widget} widget
 * @param {string} format
 * @param {string} generations of a GIF; empty for one period
 * @returns {Promise<string | Blob>}
 */
export async function exportFile(widget, format, generations) {
  const { session, board } = widget;
  const kind = format.trim().toLowerCase();
  if (kind !== "png" && kind !== "gif") return session.use((core) => core.export(format));
  board.sync();
  if (kind === "gif") {
    const { file } = await session.request((core, ticket) => core.command("gif", generations, ticket));
    return new Blob([file], { type: "image/gif" });
  }
  const image = session.read((core) => core.picture());
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(widget.failure()))));
  });
}
