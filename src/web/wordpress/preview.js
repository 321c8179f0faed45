// The live board in the editor.

/** @import { GameOfLifeElement } from "../game-of-life.js" */
/** @import { Board } from "./settings.js" */

import { setAttributes } from "../element/markup/attributes.js";
import { createAnnotationElement } from "../element/markup/annotation-text.js";
import { fromLink, settingsOf } from "./settings.js";

const { createElement: h, useEffect, useRef } = wp.element;

/** These stay as the side bar has them. A link to the preview lacks some, and would fix the editor's language. */
const NOT_OF_THE_BOARD = ["controls", "autoplay", "readonly", "speed", "lang"];

/**
 * The editor may show its blocks in a frame, which needs a definition of its own.
 * @param {Document} page
 */
function loadWidget(page) {
  if ([...page.scripts].some(({ src }) => src === gameOfLifeBlock.script)) return;
  page.head.append(Object.assign(page.createElement("script"), { src: gameOfLifeBlock.script }));
}

/** @param {Board} board */
const asText = (board) => JSON.stringify(settingsOf(board));

/**
 * Gives the preview, and a function that makes what it shows the block's board.
 * @param {Board} board
 * @param {(board: Board) => void} change
 * @returns {[unknown, () => Promise<void>]}
 */
export function usePreview(board, change) {
  const place = useRef(/** @type {HTMLElement | null} */ (null));
  const shown = useRef("");
  const wanted = asText(board);
  const latest = useRef({ board, change });
  latest.current = { board, change };

  const keep = async () => {
    const widget = /** @type {GameOfLifeElement} */ (place.current?.firstElementChild);
    const { attributes, marks } = fromLink(await widget.shareUrl());
    if (!widget.isConnected) return;
    const own = Object.entries(attributes).filter(([name]) => !NOT_OF_THE_BOARD.includes(name));
    const others = Object.entries(latest.current.board.attributes).filter(([name]) => NOT_OF_THE_BOARD.includes(name));
    const kept = { attributes: Object.fromEntries([...own, ...others]), marks };
    shown.current = asText(kept);
    latest.current.change(kept);
  };

  // A new widget, since visitors get a new one too. Not for its own drawing, which would end the stroke.
  useEffect(() => {
    if (!place.current || shown.current === wanted) return;
    shown.current = wanted;
    loadWidget(place.current.ownerDocument);
    const widget = place.current.ownerDocument.createElement("game-of-life");
    setAttributes(widget, board.attributes);
    widget.append(...board.marks.map(createAnnotationElement));
    // With a goal, the teacher is trying the task.
    if (!board.attributes.goal) widget.addEventListener("life-edit", keep);
    place.current.replaceChildren(widget);
  }, [wanted]);

  return [h("div", { ref: place }), keep];
}
