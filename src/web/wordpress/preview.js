// Shows the block's board in the editor as a working widget, and saves what the author draws on it.

/** @import { GameOfLifeElement } from "../game-of-life.js" */
/** @import { Board, OnChange } from "./settings.js" */

import { createAnnotationElement } from "../element/markup/annotation-text.js";
import { setAttributes } from "../element/markup/attributes.js";
import { fromLink, toBlockSettings } from "./settings.js";

const { createElement: h, useEffect, useRef } = wp.element;

/** Saving the preview leaves these as they are. Its share link lacks some of them, and has the editor's language. */
const SIDE_BAR_ATTRIBUTES = ["controls", "autoplay", "readonly", "speed", "lang"];

/**
 * The editor may show its blocks in a frame, in which the element must be defined separately.
 * @param {Document} page
 */
function loadElementScript(page) {
  if ([...page.scripts].some(({ src }) => src === gameOfLifeBlock.script)) return;
  page.head.append(Object.assign(page.createElement("script"), { src: gameOfLifeBlock.script }));
}

/** @param {Board} board */
const toJson = (board) => JSON.stringify(toBlockSettings(board));

/**
 * This React hook returns the preview, and a function that saves what the preview shows as the block's board.
 * @param {Board} board
 * @param {OnChange} onChange
 */
export function usePreview(board, onChange) {
  const container = useRef(/** @type {HTMLElement | null} */ (null));
  const shownJson = useRef("");
  const json = toJson(board);
  // The widget's listener outlives this call, and must see the arguments of later ones.
  const latest = useRef({ board, onChange });
  latest.current = { board, onChange };

  const savePreview = async () => {
    const widget = /** @type {GameOfLifeElement} */ (container.current?.firstElementChild);
    const { attributes, annotations } = fromLink(await widget.shareUrl());
    if (!widget.isConnected) return;
    const entries = [
      ...Object.entries(attributes).filter(([name]) => !SIDE_BAR_ATTRIBUTES.includes(name)),
      ...Object.entries(latest.current.board.attributes).filter(([name]) => SIDE_BAR_ATTRIBUTES.includes(name)),
    ];
    const saved = { attributes: Object.fromEntries(entries), annotations };
    shownJson.current = toJson(saved);
    latest.current.onChange(saved);
  };

  // Each change makes a new widget, as visitors will see it. Drawing in the widget does not, or the stroke would end.
  useEffect(() => {
    if (!container.current || shownJson.current === json) return;
    shownJson.current = json;
    loadElementScript(container.current.ownerDocument);
    const widget = container.current.ownerDocument.createElement("game-of-life");
    setAttributes(widget, board.attributes);
    widget.append(...board.annotations.map(createAnnotationElement));
    // On a board with a goal, drawing is an attempt at the task and is not saved.
    if (!board.attributes.goal) widget.addEventListener("life-edit", savePreview);
    container.current.replaceChildren(widget);
  }, [json]);

  return { preview: h("div", { ref: container }), savePreview };
}
