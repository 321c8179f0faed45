// The block in WordPress's editor. game-of-life.php shows it to visitors.

/** @import { Board } from "./settings.js" */

import { findPackedBoard, unpackBoard } from "../element/share/link.js";
import { Fields } from "./fields.js";
import { usePreview } from "./preview.js";
import { firstShortcode, fromLink, fromPasted, fromSettings, settingsOf } from "./settings.js";

const NAME = "game-of-life/board";
const { createElement: h, useState } = wp.element;
const { Button, TextControl } = wp.components;
const { texts } = gameOfLifeBlock;

const DESK = {
  display: "grid",
  gap: 4,
  padding: 12,
  background: "#f0f0f0",
  color: "#1e1e1e",
  font: "13px/1.4 system-ui",
};

/**
 * The id of a message, if the block must stay as it is.
 * @param {Board | undefined} board
 */
async function faultOf(board) {
  if (!board) return "wordpress-no-link";
  const packed = findPackedBoard(board.attributes.pattern ?? "");
  return packed !== undefined && (await unpackBoard(packed)).failure ? "damaged-link" : undefined;
}

/** @param {{ change: (board: Board) => void }} props */
function LinkField({ change }) {
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState(/** @type {string | undefined} */ (undefined));
  /** @param {string} text */
  const onChange = async (text) => {
    setTyped(text);
    const board = fromPasted(text);
    const found = await faultOf(board);
    setFault(text ? found : undefined);
    if (!board || found) return;
    setTyped("");
    change(board);
  };
  const app = h("a", { href: gameOfLifeBlock.app, target: "_blank" }, "Game of Life ↗");
  const help = fault
    ? h("b", { role: "alert" }, texts[fault])
    : h("span", null, texts["wordpress-link-help"], " ", app);
  return h(TextControl, { label: texts["wordpress-link"], value: typed, help, dir: "ltr", onChange });
}

/** @param {{ attributes: { settings: Record<string, unknown> }, setAttributes: (given: object) => void }} props */
function Edit({ attributes: { settings }, setAttributes }) {
  const board = fromSettings(settings);
  /** @type {(board: Board, isGradual?: boolean) => void} */
  const change = (board, isGradual) => {
    // The editor would take back all changes of one attribute in one step.
    const endStep = () => isGradual || wp.data.dispatch("core/block-editor").__unstableMarkLastChangeAsPersistent?.();
    endStep();
    setAttributes({ settings: settingsOf(board) });
    endStep();
  };
  const [preview, keep] = usePreview(board, change);
  const keepButton = h(Button, { variant: "secondary", onClick: keep }, texts["wordpress-keep"]);
  return h(
    "div",
    wp.blockEditor.useBlockProps(),
    h(wp.blockEditor.InspectorControls, null, h(Fields, { board, change })),
    h("div", { style: DESK }, h(LinkField, { change }), h("div", null, keepButton, " ", texts["wordpress-keep-help"])),
    preview,
  );
}

/**
 * The editor reads pasted text as Markdown, and so a link's underscores as emphasis.
 * @param {Element} paragraph
 */
function pastedText(paragraph) {
  const html = paragraph.innerHTML.replace(/<\/?em>/g, "_").replace(/<\/?strong>/g, "__");
  return new DOMParser().parseFromString(html, "text/html").body.textContent.trim();
}

/**
 * WordPress pairs a tag that has no end with the end of a later one, so its match may hold more of the post.
 * @param {string} matched
 */
function toBlocks(matched) {
  const { board, source = matched, rest } = firstShortcode(matched) ?? {};
  // What cannot be read stays a shortcode, so that its author can correct it.
  const block = board
    ? wp.blocks.createBlock(NAME, { settings: settingsOf(board) })
    : wp.blocks.createBlock("core/shortcode", { text: source });
  return [block, ...(rest ? wp.blocks.rawHandler({ HTML: rest }) : [])];
}

wp.blocks.registerBlockType(NAME, {
  apiVersion: 3,
  title: "Game of Life",
  description: texts["wordpress-about"],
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
        // Before the Embed block, which takes any address.
        priority: 1,
        isMatch: (/** @type {Element} */ node) =>
          node.nodeName === "P" && /^[a-z]+:\S*[#&]pattern=board\.\S*$/.test(pastedText(node)),
        transform: (/** @type {Element} */ node) =>
          wp.blocks.createBlock(NAME, { settings: settingsOf(fromLink(pastedText(node))) }),
      },
      {
        type: "shortcode",
        tag: "game-of-life",
        transform: (/** @type {unknown} */ _, /** @type {{ content: string }} */ { content }) => toBlocks(content),
      },
    ],
  },
});
