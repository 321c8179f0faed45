// Creates canvases that are not yet part of the page.

/**
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function createCanvas(width, height, settings) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return { canvas, context: /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings)) };
}

/** @param {ImageData} image */
export function toCanvas(image) {
  const { canvas, context } = createCanvas(image.width, image.height);
  context?.putImageData(image, 0, 0);
  return canvas;
}
