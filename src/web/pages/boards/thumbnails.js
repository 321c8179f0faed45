// Thumbnails, painted one after another as they come into view.

/** @import { BoardMetadata } from "../../generated/bridge.js" */
/** @import { StoredItem } from "../../storage/store.js" */

/** @param {(item: StoredItem<BoardMetadata>) => Promise<ImageData | undefined>} paint */
export function createPictures(paint) {
  /** @type {WeakMap<Element, StoredItem<BoardMetadata>>} */
  const items = new WeakMap();
  /** @type {Set<Element>} */
  const inView = new Set();
  let isPainting = false;

  const observer = new IntersectionObserver(async (entries) => {
    for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
    if (isPainting) return;
    isPainting = true;
    for (const target of inView) {
      const canvas = /** @type {HTMLCanvasElement} */ (target);
      const image = await paint(/** @type {StoredItem<BoardMetadata>} */ (items.get(canvas))).catch(() => undefined);
      observer.unobserve(canvas);
      inView.delete(canvas);
      if (image)
        Object.assign(canvas, { width: image.width, height: image.height }).getContext("2d")?.putImageData(image, 0, 0);
    }
    isPainting = false;
  });

  return {
    /** @param {StoredItem<BoardMetadata>} item */
    of(item) {
      const canvas = document.createElement("canvas");
      items.set(canvas, item);
      observer.observe(canvas);
      return canvas;
    },
    forget() {
      observer.disconnect();
      inView.clear();
    },
  };
}
