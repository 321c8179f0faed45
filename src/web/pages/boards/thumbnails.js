// Creates the thumbnails of My boards, and paints them one after another as they scroll into view.

/** @import { BoardItem } from "./board.js" */

/** @param {(item: BoardItem) => Promise<ImageData | undefined>} paint */
export function createThumbnails(paint) {
  /** @type {WeakMap<Element, BoardItem>} */
  const itemByCanvas = new WeakMap();
  /** The canvases that are in view and not yet painted. @type {Set<HTMLCanvasElement>} */
  const queue = new Set();
  let isPainting = false;

  const observer = new IntersectionObserver(async (entries) => {
    for (const { target, isIntersecting } of entries) {
      const canvas = /** @type {HTMLCanvasElement} */ (target);
      if (isIntersecting) queue.add(canvas);
      else queue.delete(canvas);
    }
    if (isPainting) return;
    isPainting = true;
    // This loop also reaches the canvases that are queued while it waits.
    for (const canvas of queue) {
      const image = await paint(/** @type {BoardItem} */ (itemByCanvas.get(canvas))).catch(() => undefined);
      observer.unobserve(canvas);
      queue.delete(canvas);
      if (!image) continue;
      canvas.width = image.width;
      canvas.height = image.height;
      canvas.getContext("2d")?.putImageData(image, 0, 0);
    }
    isPainting = false;
  });

  return {
    /** @param {BoardItem} item */
    createCanvas(item) {
      const canvas = document.createElement("canvas");
      itemByCanvas.set(canvas, item);
      observer.observe(canvas);
      return canvas;
    },
    cancelAll() {
      observer.disconnect();
      queue.clear();
    },
  };
}
