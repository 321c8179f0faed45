// Registers the block in WordPress's editor. game-of-life.php renders it for visitors.

/** @import { Board, OnChange } from "./settings.js" */

import { findPackedBoard, unpackBoard } from "../element/share/link.js";
import { Fields } from "./fields.js";
import { usePreview } from "./preview.js";
import { findShortcode, fromBlockSettings, fromLink, fromPastedText, toBlockSettings } from "./settings.js";

const BLOCK_NAME = "game-of-life/board";
const { createElement: h, useState } = wp.element;
const { Button, TextControl } = wp.components;
const { texts } = gameOfLifeBlock;

const TOOLBAR_STYLE = {
  display: "grid",
  gap: 4,
  padding: 12,
  background: "#f0f0f0",
  color: "#1e1e1e",
  font: "13px/1.4 system-ui",
};

/**
 * Returns the id of an error message, or `undefined` if the pasted board can be used.
 * @param {Board | undefined} board
 */
async function findError(board) {
  if (!board) return "wordpress-no-link";
  const packed = findPackedBoard(board.attributes.pattern ?? "");
  return packed !== undefined && (await unpackBoard(packed)).failure ? "damaged-link" : undefined;
}

/** @param {{ onChange: OnChange }} props */
function LinkField({ onChange }) {
  const [value, setValue] = useState("");
  const [error, setError] = useState(/** @type {string | undefined} */ (undefined));
  /** @param {string} text */
  const onInput = async (text) => {
    setValue(text);
    const board = fromPastedText(text);
    const newError = await findError(board);
    setError(text ? newError : undefined);
    if (!board || newError) return;
    setValue("");
    onChange(board);
  };
  const appLink = h("a", { href: gameOfLifeBlock.app, target: "_blank" }, "Game of Life ↗");
  const help = error
    ? h("b", { role: "alert" }, texts[error])
    : h("span", null, texts["wordpress-link-help"], " ", appLink);
  return h(TextControl, { label: texts["wordpress-link"], value, help, dir: "ltr", onChange: onInput });
}

/** Without this, the editor's Undo would take back all changes of the block's one attribute in one step. */
const endUndoStep = () => wp.data.dispatch("core/block-editor").__unstableMarkLastChangeAsPersistent?.();

/** @param {{ attributes: { settings: Record<string, unknown> }, setAttributes: (attributes: object) => void }} props */
function Edit({ attributes: { settings }, setAttributes }) {
  const board = fromBlockSettings(settings);
  /** @type {OnChange} */
  const onChange = (board, isTyping) => {
    if (!isTyping) endUndoStep();
    setAttributes({ settings: toBlockSettings(board) });
    if (!isTyping) endUndoStep();
  };
  const { preview, savePreview } = usePreview(board, onChange);
  const saveButton = h(Button, { variant: "secondary", onClick: savePreview }, texts["wordpress-save-board"]);
  const saveRow = h("div", null, saveButton, " ", texts["wordpress-save-board-help"]);
  return h(
    "div",
    wp.blockEditor.useBlockProps(),
    h(wp.blockEditor.InspectorControls, null, h(Fields, { board, onChange })),
    h("div", { style: TOOLBAR_STYLE }, h(LinkField, { onChange }), saveRow),
    preview,
  );
}

/** @param {Board} board */
const createBoardBlock = (board) => wp.blocks.createBlock(BLOCK_NAME, { settings: toBlockSettings(board) });

/**
 * The editor reads pasted text as Markdown, which turns a link's underscores into emphasis. This turns them back.
 * @param {Element} paragraph
 */
function getPastedText(paragraph) {
  const html = paragraph.innerHTML.replace(/<\/?em>/g, "_").replace(/<\/?strong>/g, "__");
  return new DOMParser().parseFromString(html, "text/html").body.textContent.trim();
}

/**
 * WordPress pairs a tag that is not closed with the closing tag of a later one, so its match may hold more of the post.
 * @param {string} match
 */
function shortcodeToBlocks(match) {
  const { board, source = match, rest } = findShortcode(match) ?? {};
  // What cannot be read stays a shortcode, so that its author can correct it.
  const block = board ? createBoardBlock(board) : wp.blocks.createBlock("core/shortcode", { text: source });
  return [block, ...(rest ? wp.blocks.rawHandler({ HTML: rest }) : [])];
}

wp.blocks.registerBlockType(BLOCK_NAME, {
  apiVersion: 3,
  title: "Game of Life",
  description: texts["wordpress-description"],
  category: "embed",
  keywords: ["Conway", texts["lesson-title"]],
  icon: h(
    "svg",
    { viewBox: "0 0 24 24" },
    h("path", { d: "M9.5 4h5v5h-5zM15 9.5h5v5h-5zM4 15h5v5H4zM9.5 15h5v5h-5zM15 15h5v5h-5z" }),
  ),
  edit: Edit,
  save: () => null,
  transforms: {
    from: [
      {
        type: "raw",
        // This must come before the Embed block, which takes any URL.
        priority: 1,
        isMatch: (/** @type {Element} */ node) =>
          node.nodeName === "P" && /^[a-z]+:\S*[#&]pattern=board\.\S*$/.test(getPastedText(node)),
        transform: (/** @type {Element} */ node) => createBoardBlock(fromLink(getPastedText(node))),
      },
      {
        type: "shortcode",
        tag: "game-of-life",
        transform: (/** @type {unknown} */ _, /** @type {{ content: string }} */ match) =>
          shortcodeToBlocks(match.content),
      },
    ],
  },
});
